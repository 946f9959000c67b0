// The Share dialog: a preview, the choices, and one form at a time.
import { h, setText } from "../../dom.js";
import { DEFAULT_PANELS } from "../../player/element.js";
import { openDialog } from "../dialog.js";
import { choices } from "./choices.js";
import { Figure } from "./figure.js";
import { FORMS } from "./outputs.js";
import { isPrivate, publicAddress } from "./public-address.js";

/** @import { PlayerHandle } from "../../player/handle.js" */

/** A live preview records the search again, which for the largest would double the memory. */
const LONGEST_LIVE_PREVIEW = 5e6;

/** The attributes that differ from an element's defaults. @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player @param {import("./choices.js").Chosen} chosen */
function attributesOf(
  { language },
  { run, playback, look },
  { from, to, step, panels, theme, pace, loops },
) {
  const shown = panels.join(" ") || "none";
  return {
    step: step === from || loops ? "" : step,
    from: from || "",
    to: to === run?.length ? "" : to,
    autoplay: loops ? "1" : "",
    loop: loops ? "1" : "",
    speed: pace === 1 ? (playback.chosenSpeed ?? "") : playback.speed * pace,
    lang: language,
    theme: theme === "auto" ? "" : theme,
    code: look.code === "java" ? "" : look.code,
    panels: shown === DEFAULT_PANELS ? "" : shown,
  };
}

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player */
export async function openShare(workspace, player) {
  player.pause();
  await player.settled();
  const { run } = player;
  if (!run || document.getElementById("share")) return;
  const { t, language } = workspace;
  const { element: hosting, site } = publicAddress(t, t.privateAddress);

  const names = Object.keys(FORMS).sort((a, b) =>
    isPrivate(site()) ? Number(FORMS[a].hosted) - Number(FORMS[b].hosted) : 0,
  );
  /** @type {Record<string, string[]>} */
  const words = t.shareForms;
  const radios = names.map((value, index) =>
    h("input", { type: "radio", name: "form", value, checked: index === 0 }),
  );
  const forms = h(
    "div",
    { class: "forms", role: "radiogroup", "aria-label": t.shareAs },
    ...radios.map((radio) => h("label", {}, radio, words[radio.value][0])),
  );
  const options = choices(workspace, player, run.length);
  const live = h("bfscope-player");
  const preview = h("div", { class: "preview", role: "group", "aria-label": t.preview });
  const [suits, output] = [h("p", { class: "suits" }), h("div", { class: "buttons" })];
  let current = new AbortController();

  function render() {
    current.abort();
    current = new AbortController();
    const { signal } = current;
    const name = radios.find(({ checked }) => checked)?.value ?? names[0];
    const form = FORMS[name];
    const chosen = options.read(form.live);
    const attributes = attributesOf(workspace, player, chosen);
    const theme =
      chosen.theme === "light" || chosen.theme === "dark" ? chosen.theme : player.look.theme;
    const figure = () => new Figure(player, { ...chosen, theme, language });

    if (
      form.live &&
      (run?.length ?? 0) + (player.comparison?.rival.length ?? 0) <= LONGEST_LIVE_PREVIEW
    ) {
      for (const [key, value] of Object.entries({ ...workspace.shown, ...attributes })) {
        if (value === "") live.removeAttribute(key);
        else if (live.getAttribute(key) !== String(value)) live.setAttribute(key, String(value));
      }
      Object.assign(live.style, { maxWidth: `${chosen.width}px`, height: `${chosen.height}px` });
      if (!live.isConnected) preview.replaceChildren(live);
    } else {
      const still = figure();
      still.draw(name === "gif" && chosen.step === chosen.from ? chosen.to : chosen.step);
      still.canvas.style.maxWidth = `${chosen.width}px`;
      preview.replaceChildren(still.canvas);
    }
    setText(suits, words[name][1]);
    hosting.hidden = !form.hosted;
    output.replaceChildren(
      ...form.controls({ workspace, chosen, attributes, site: site(), figure, signal }),
    );
  }

  const body = h(
    "div",
    { class: "share-body", oninput: render },
    h("div", {}, forms, suits, output, hosting, options.element),
    preview,
  );
  openDialog("share", t.share, t.close, (closed) => {
    closed.addEventListener("abort", () => current.abort());
    return [
      workspace.error !== null && h("p", { class: "fault" }, t.sharesLastGood),
      isPrivate(site()) && h("p", { class: "suits" }, t.notHosted),
      body,
    ];
  });
  render();
}
