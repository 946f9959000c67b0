// Each form that a figure can take, with the controls that deliver it.

import { button, h } from "../../dom.js";
import { copyButton } from "../../panels/copy.js";
import { DEFAULT_PANELS } from "../../player/element.js";
import { searchTitle } from "../depth-first.js";
import { loadDoctor } from "../load-doctor.js";
import { LONGEST_PACKED, linkParameters } from "../stored/link.js";
import { SWITCHES } from "./choices.js";
import { download } from "./files.js";
import { gifControls, pngControls } from "./images.js";
import { fileName, primary } from "./order.js";
import * as snippets from "./snippets.js";

/** @import { Offer } from "./choices.js" */
/** @import { Order } from "./order.js" */

/**
 * @typedef {object} Delivery
 * @property {boolean} live Whether the reader gets a player, and not an image.
 * @property {boolean} hosted Whether the reader must be able to reach the site.
 * @property {number} [tallest] The height to which its host holds it.
 * @property {(order: Order) => Node[]} controls
 */

/** @typedef {Offer & Delivery} Form */

const LONGEST_SHOWN = 3000;
const SIDE_PANELS = ["code", "inspector", "arrays"];

/** @param {string[]} panels */
export const hasSidePanels = (panels) => panels.some((name) => SIDE_PANELS.includes(name));

/** @param {Order} order */
const titleOf = ({ workspace: { t, problem, shown } }) =>
  `${searchTitle(problem, shown, t)} · bfscope`;

/** @param {Pick<Order, "workspace"> & Partial<Order>} order @param {() => string} write */
export function copyable({ workspace: { t }, onStep }, write) {
  const box = h("textarea", {
    id: "share-text",
    readonly: true,
    rows: 4,
    "aria-label": t.textToCopy,
  });
  function show() {
    const text = write();
    box.value = text.length > LONGEST_SHOWN ? `${text.slice(0, LONGEST_SHOWN)}…` : text;
  }
  show();
  onStep?.(show);
  box.onfocus = () => box.select();
  box.oncopy = (event) => {
    event.preventDefault();
    event.clipboardData?.setData("text/plain", write());
  };
  const copy = copyButton(t.copy, t, write);
  copy.className = "primary";
  return [box, copy];
}

/** @param {Order} order */
const playerAttributes = ({ workspace, attributes }) => ({
  ...workspace.shown,
  problem: workspace.problem.name,
  ...attributes(),
});

/** @param {Order} order */
function playerTag(order) {
  const { width, height, panels } = order.chosen();
  return snippets.playerTag(playerAttributes(order), width, height, hasSidePanels(panels));
}

/** @param {Order} order */
const htmlButton = (order) =>
  primary(order.workspace.t.downloadHtml, () => {
    const html = snippets.page(
      `<style>bfscope-player{margin:16px auto}</style>\n${snippets.inlineSnippet(playerTag(order), "figure")}`,
      titleOf(order),
      order.workspace.language,
      order.chosen().theme,
    );
    download(fileName(order, "html"), new Blob([html], { type: "text/html" }));
  });

/** For a recorded run that is too long for an address. @param {Order} order @param {(changes: snippets.Attributes) => Node[]} box */
function offerToCut(order, box) {
  const { workspace, attributes } = order;
  const { t } = workspace;
  const fault = h("p", { class: "fault" }, t.recordedRun.tooLong);
  const cut = button(t.recordedRun.shorten, async () => {
    const doctor = await loadDoctor(workspace);
    const kept = await doctor?.recorded.shortened(`${attributes().recorded}`, LONGEST_PACKED);
    if (!kept) return;
    const note = h("p", { class: "suits" }, t.recorded.cut(kept.steps));
    fault.parentElement?.replaceChildren(note, ...box({ recorded: kept.packed }));
  });
  return [fault, htmlButton(order), cut];
}

/** A form that carries the input in an address, if it fits in one. @param {Order} order @param {(parameters: snippets.Attributes) => string} write */
function addressed(order, write) {
  const { workspace, attributes } = order;
  const { unlinked, ...parameters } = linkParameters(workspace);
  /** @param {snippets.Attributes} [changes] */
  const box = (changes) =>
    copyable(order, () => write({ ...parameters, ...attributes(), ...changes }));
  if (unlinked !== "1")
    return `${attributes().recorded}`.length > LONGEST_PACKED ? offerToCut(order, box) : box();
  const saveInput = () =>
    download(fileName(order, "txt"), new Blob([workspace.shown.input], { type: "text/plain" }));
  return [
    h("p", { class: "fault" }, workspace.t.tooLargeForLink),
    htmlButton(order),
    button(workspace.t.downloadInput, saveInput),
  ];
}

const PLAYER_PANELS = DEFAULT_PANELS.split(" ");
const ALL_PANELS = [...PLAYER_PANELS, ...SIDE_PANELS];
const LIVE = { live: true, panels: PLAYER_PANELS, ignores: [] };
const IMAGE = {
  live: false,
  hosted: false,
  panels: ["queue", "narration"],
  ignores: ["controls", ...SIDE_PANELS, ...SWITCHES],
};

/** @type {Record<string, Form>} */
export const FORMS = {
  // A link opens the whole site, which fills the window and starts with every panel.
  link: {
    live: true,
    hosted: true,
    panels: ALL_PANELS,
    ignores: ["size", "bare", "editable"],
    controls: (order) =>
      addressed(order, (parameters) => {
        const shown = order.chosen().panels;
        const panels = shown.length === ALL_PANELS.length ? "" : shown.join(" ") || "none";
        return snippets.linkTo(order.site, { ...parameters, panels });
      }),
  },
  script: {
    ...LIVE,
    hosted: true,
    controls: (order) =>
      copyable(order, () => snippets.scriptSnippet(order.site, playerTag(order))),
  },
  iframe: {
    ...LIVE,
    ignores: ["editable"],
    hosted: true,
    controls: (order) =>
      addressed(order, (parameters) => {
        const { width, height } = order.chosen();
        return snippets.iframeSnippet(order.site, parameters, titleOf(order), width, height);
      }),
  },
  gif: { ...IMAGE, controls: gifControls },
  png: { ...IMAGE, ignores: [...IMAGE.ignores, "pace"], controls: pngControls },
  html: { ...LIVE, hosted: false, controls: (order) => [htmlButton(order)] },
  codepen: {
    ...LIVE,
    hosted: false,
    // velog gives every embed this height.
    tallest: 430,
    controls: (order) =>
      copyable(order, () => snippets.penSnippet(playerAttributes(order), order.chosen())),
  },
};

/** The link while a quiz is open. The quiz chooses its own steps and panels. @type {Form} */
export const QUIZ_LINK = {
  live: true,
  hosted: true,
  panels: ["queue"],
  ignores: [...ALL_PANELS, "from", "to", "step", "pace", "size", ...SWITCHES],
  controls: (order) =>
    addressed(order, (parameters) =>
      snippets.linkTo(order.site, { ...parameters, panels: "", mode: "predict" }),
    ),
};
