// Gives the page's player the search on screen. Nothing else on the site sets its attributes.
import { changeDetector } from "../changes.js";
import { assign } from "../dom.js";
import { DEFAULT_PANELS } from "../player/element.js";
import { siteSpaceOf } from "../spaces/site.js";
import { isEditing } from "./activity.js";
import { logOpener } from "./recorded/note.js";
import { FIGURE } from "./stored/link.js";

/** @import { PlayerHandle } from "../player/handle.js" */
/** @import { Workspace } from "./workspace.js" */

const ALL_PANELS = `${DEFAULT_PANELS} code inspector arrays`;

/** @param {Workspace} workspace */
function panelsFor({ activity: { kind }, display, figure }) {
  if (display === "projector") return kind === "lesson" ? "queue" : "queue narration";
  if (kind === "lesson" || kind === "author") return DEFAULT_PANELS;
  if (kind === "predict") return "queue";
  return figure.panels ?? (display === "embed" || figure.bare ? null : ALL_PANELS);
}

/** A flag is on for as long as its attribute is there, even empty. @param {Workspace["shown"]} search */
const attributesOf = (search) => ({ ...search, directed: search.directed || null });

/** @param {Workspace} workspace @param {PlayerHandle} player @returns {() => void} To call after each change. */
export function drivePlayer(workspace, player) {
  const { element } = player;
  const [figureChanged, editingChanged] = [changeDetector(), changeDetector()];
  const [maskChanged, presentMask] = [changeDetector(), player.presenter()];
  const [displayChanged, presentDisplay] = [changeDetector(), player.presenter()];
  const openLog = logOpener(workspace, player);

  player.onFrame(() => {
    const { code } = player.look;
    if (code !== (element.getAttribute("code") || "java") && workspace.display !== "embed")
      workspace.set("code", code);
  });

  return () => {
    const { settings, activity } = workspace;
    if (displayChanged(workspace.display))
      presentDisplay({ scrolls: workspace.display !== "embed" });
    // A lesson and a quiz choose their own steps.
    const isGuided = ["lesson", "predict"].includes(activity.kind);
    const figure = isGuided ? {} : workspace.figure;
    // The answer to an earlier input would be taken for the answer to this one.
    const caption = workspace.error && !isGuided && workspace.t.stalePicture;
    if (maskChanged(caption)) presentMask(caption ? { mask: { caption } } : null);
    // The user's own search is not worth recording for the moment that a lesson takes to load.
    const shown =
      activity.kind === "lesson" && !activity.lesson ? {} : attributesOf(workspace.shown);
    const inputChanged = Object.entries(shown).some(
      ([name, value]) => value !== element.getAttribute(name),
    );
    assign(element, {
      ...Object.fromEntries(FIGURE.map((name) => [name, figure[name]])),
      // Dropping the attribute would send a picture that stays back to its start.
      step: figure.step ?? (inputChanged ? null : element.getAttribute("step")),
      panels: panelsFor(workspace),
      lang: workspace.language,
      theme: settings.theme,
      show: (!isGuided && settings.show) || null,
      code: ["python", "cpp"].includes(settings.code) ? settings.code : "",
      ...shown,
    });
    if (figureChanged(figure) && figure.step) player.seek(Number(figure.step));
    openLog();
    const editing = isEditing(activity);
    // An edit shows its result, unless that would hide what is being edited.
    if ((editingChanged(editing) || inputChanged) && editing)
      player.jump(siteSpaceOf(workspace.problem).editsAtStart ? 0 : Number.POSITIVE_INFINITY);
  };
}
