// Gives the page's player what the workspace holds.
import { assign } from "../dom.js";
import { DEFAULT_PANELS } from "../player/element.js";
import { FIGURE } from "./stored/link.js";

const ALL_PANELS = `${DEFAULT_PANELS} code inspector arrays`;

/** @param {import("./workspace.js").Workspace} workspace */
function panelsFor({ mode, lesson, figure }) {
  if (mode === "present") return lesson ? "queue" : "queue narration";
  if (lesson || mode === "author") return DEFAULT_PANELS;
  if (mode === "predict") return "queue";
  return figure.panels ?? (mode === "embed" ? null : ALL_PANELS);
}

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {HTMLElement} element
 * @param {import("../player/player.js").Player} player
 * @returns {() => void} To call after each change.
 */
export function drivePlayer(workspace, element, player) {
  let [lastFigure, wasEditing] = [workspace.figure, false];

  player.listeners.add(() => {
    const { code } = player.look;
    if (code !== (element.getAttribute("code") || "java") && workspace.mode !== "embed")
      workspace.set("code", code);
  });

  return () => {
    const { settings, editing, mode, lesson } = workspace;
    // A lesson chooses its own searches, and a quiz its own steps.
    const figure = lesson || mode === "predict" ? {} : workspace.figure;
    const shown = lesson ? {} : { ...workspace.shown, ...(mode === "predict" && { compare: "" }) };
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
      code: ["python", "cpp"].includes(settings.code) ? settings.code : "",
      ...shown,
    });
    if (figure !== lastFigure && figure.step) player.playback.seek(Number(figure.step));
    // An edit shows its result; but the stones' result is not the piles that are being edited.
    if (editing && (inputChanged || !wasEditing)) {
      player.playback.jump(workspace.problem.view === "stones" ? 0 : Number.POSITIVE_INFINITY);
    }
    [lastFigure, wasEditing] = [figure, editing];
  };
}
