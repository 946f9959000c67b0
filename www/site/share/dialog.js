// The Share dialog: a preview, the choices, and one form at a time.
import { h, setText } from "../../dom.js";
import { withoutSource } from "../../engine/recorded-data.js";
import { BARE_PANELS, DEFAULT_PANELS } from "../../player/element.js";
import { openDialog } from "../dialog.js";
import { choices } from "./choices.js";
import { Figure } from "./figure.js";
import { formPicker } from "./form-picker.js";
import { FORMS, hasSidePanels, QUIZ_LINK } from "./outputs.js";
import { isPrivate, publicAddress } from "./public-address.js";

/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { Chosen } from "./choices.js" */
/** @import { Form } from "./outputs.js" */

/** A live preview records the search again, which for the largest would double the memory. */
const LONGEST_LIVE_PREVIEW = 5e6;

/** The attributes that differ from an element's defaults. @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player @param {Chosen} chosen */
function attributesOf(
  { language, figure, shown: { recorded } },
  { run, playback, look, levels },
  { from, to, step, panels, theme, pace, loops, bare, editable },
) {
  const shown = panels.join(" ") || "none";
  return {
    recorded: panels.includes("code") ? recorded : withoutSource(recorded),
    step: step === from || loops ? "" : step,
    from: from || "",
    to: to === run?.length ? "" : to,
    autoplay: loops ? "1" : "",
    loop: loops ? "1" : "",
    speed: pace === 1 ? (playback.chosenSpeed ?? "") : playback.speed * pace,
    unit: playback.unit === "event" ? "" : playback.unit,
    show: look.show ?? "",
    levels: levels ? "1" : "",
    lang: language,
    theme: theme === "auto" ? "" : theme,
    code: look.code === "java" ? "" : look.code,
    panels: shown === (bare ? BARE_PANELS : DEFAULT_PANELS) ? "" : shown,
    bare: bare ? "1" : "",
    editable: editable ? "1" : "",
    caption: figure.caption ?? "",
  };
}

/** On a phone, side panels go below the picture and add to the height, unless the host fixes it. @param {Form} form @param {Chosen} chosen */
function previewStyle({ tallest }, { width, height, panels }) {
  const own = `${Math.min(height, tallest ?? height)}px`;
  const grows = hasSidePanels(panels) && !tallest;
  return `max-width:${width}px;${grows ? "min-" : ""}height:${own}`;
}

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player */
export async function openShare(workspace, player) {
  player.pause();
  await player.settled();
  const { run } = player;
  if (!run || document.getElementById("share")) return;
  const { t, language } = workspace;
  const { element: hosting, site } = publicAddress(t, t.privateAddress);

  /** @type {Record<string, string[]>} */
  const words = t.shareForms;
  const picker = formPicker(t, !isPrivate(site()));
  const options = choices(workspace, player, run.length);
  const live = h("bfscope-player");
  const preview = h("div", { class: "preview", role: "group", "aria-label": t.preview });
  const [suits, output] = [h("p", { class: "suits" }), h("div", { class: "buttons" })];
  const privacy = h("p", { id: "share-source", role: "status" });
  let current = new AbortController();
  let { step } = player.playback;

  function render() {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const name = picker.form();
    const form = name === "link" && workspace.activity.kind === "predict" ? QUIZ_LINK : FORMS[name];
    options.offer(form);
    const read = () => options.read(form.ignores.includes("step") ? 0 : step);
    const attributes = () => attributesOf(workspace, player, read());
    const chosen = read();
    /** @param {(event: CustomEvent<{ step: number }>) => void} listener */
    const onStep = (listener) =>
      live.addEventListener("bfscope-step", /** @type {EventListener} */ (listener), { signal });
    onStep(({ detail }) => {
      // A step that the loop or a narrower range brought about is not the user's choice.
      if (!chosen.loops && detail.step !== read().step) step = detail.step;
    });
    const theme =
      chosen.theme === "light" || chosen.theme === "dark" ? chosen.theme : player.look.theme;
    const figure = () => new Figure(player, { ...chosen, theme, language });

    if (
      form.live &&
      (run?.length ?? 0) + (player.comparison?.rival.length ?? 0) <= LONGEST_LIVE_PREVIEW
    ) {
      // What is shared is the page's input, so an edit of the preview would be lost.
      const previewed = { ...workspace.shown, ...attributes(), editable: "" };
      for (const [key, value] of Object.entries(previewed)) {
        if (value === "") live.removeAttribute(key);
        else if (live.getAttribute(key) !== String(value)) live.setAttribute(key, String(value));
      }
      live.style.cssText = previewStyle(form, chosen);
      if (!live.isConnected) preview.replaceChildren(live);
      if (!chosen.loops) live.seek(chosen.step);
    } else {
      const still = figure();
      still.draw(name === "gif" && chosen.step === chosen.from ? chosen.to : chosen.step);
      still.canvas.style.maxWidth = `${chosen.width}px`;
      preview.replaceChildren(still.canvas);
    }
    setText(suits, words[name][1]);
    privacy.hidden = !form.live || !run?.recorded?.source;
    setText(
      privacy,
      t.recordedRun[chosen.panels.includes("code") ? "withSource" : "withoutSource"],
    );
    hosting.hidden = !form.hosted;
    output.replaceChildren(
      ...form.controls({
        workspace,
        chosen: read,
        attributes,
        onStep,
        site: site(),
        figure,
        signal,
      }),
    );
  }

  const body = h(
    "div",
    { class: "share-body" },
    h("div", { oninput: render }, picker.element, suits, privacy, output, hosting, options.element),
    preview,
  );
  openDialog("share", t.share, t.close, (closed, close) => {
    // Its steps and its preview are those of one search, which a paste can replace.
    const closeIfReplaced = () => run.freed && close();
    workspace.listeners.add(closeIfReplaced);
    closed.addEventListener("abort", () => {
      workspace.listeners.delete(closeIfReplaced);
      current.abort();
    });
    return [
      workspace.error !== null && h("p", { class: "fault" }, t.sharesLastGood),
      isPrivate(site()) && h("p", { class: "suits" }, t.notHosted),
      body,
    ];
  });
  render();
}
