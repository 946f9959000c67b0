// The text box. A long text shows a page at a time, since laying out a million characters would
// freeze the browser; the pages edit the one whole text.

import { changeDetector } from "../changes.js";
import { button, h, iconButton, present, setText } from "../dom.js";
import { optionAtFault } from "./options/faults.js";
import { linesBefore } from "./part.js";
import { offerProblem, refusalOf } from "./suggestion.js";

const PAGE = 13_000;
/** Lines cost more to lay out than characters, so an edge list's pages are shorter. */
const PAGE_LINES = 300;
const BURST_MS = 1000;

/** The characters on one page of a text. @param {string} text */
const pageOf = (text) =>
  text.length <= PAGE
    ? PAGE
    : Math.min(PAGE, Math.floor((PAGE_LINES * PAGE) / (linesBefore(text, PAGE) + 1)));

/** @param {import("./workspace.js").Workspace} workspace */
export function inputBox(workspace) {
  const { t, problem } = workspace;
  const box = h("textarea", {
    id: "input",
    "aria-label": t.input,
    "aria-describedby": "message",
    placeholder: t.problems[problem.id].form,
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    rows: 1,
  });
  const [more, place] = [h("span", { class: "more" }), h("span")];
  const earlier = iconButton("back", t.earlierLines, () => turnTo(start - pageOf(workspace.text)));
  const later = iconButton("forward", t.laterLines, () => turnTo(end));
  const pager = h("div", { class: "pager" }, earlier, place, later);
  /** The whole text, and the part of it that is in the box. @type {string | null} */
  let text = null;
  let [start, end] = [0, 0];
  let [typed, burst] = [0, {}];
  const fault = h("p", { class: "fault", "aria-hidden": "true" });
  const suggestion = h("div", { class: "offer suggestion" });
  const errorChanged = changeDetector();
  const usePart = button(t.useSelection, useSelection, { id: "use-selection" });
  // Safari gives a button no focus, so the box would close before the click.
  usePart.onmousedown = (event) => event.preventDefault();
  const offer = h("div", { class: "offer" }, h("span", {}, t.selectHint), usePart);
  /** Whether the user has asked to select a part, which a box of one line does not offer unasked. */
  let isSelecting = false;

  /** Shows the page that begins near an offset. @param {number} offset */
  function turnTo(offset) {
    const whole = workspace.text;
    const page = pageOf(whole);
    /** Pages break between lines where they can. @param {number} at */
    const lineStart = (at) => {
      const found = whole.lastIndexOf("\n", at - 1) + 1;
      return at - found < page / 4 ? found : at;
    };
    start = offset <= 0 || whole.length <= PAGE ? 0 : lineStart(Math.min(offset, whole.length - 1));
    end = start + page >= whole.length ? whole.length : lineStart(start + page);
    box.value = whole.slice(start, end);
    text = whole;
    describePage();
  }

  function describePage() {
    const whole = workspace.text;
    const lines = linesBefore(whole, whole.length - 1) + 1;
    box.rows = Math.min(12, linesBefore(box.value, PAGE) + 1);
    setText(more, lines > 1 ? t.moreLines(lines - 1) : "");
    pager.hidden = start === 0 && end === whole.length;
    setText(
      place,
      t.showingLines(linesBefore(whole, start) + 1, linesBefore(whole, end - 1) + 1, lines),
    );
  }

  function useSelection() {
    const [from, to] = [start + box.selectionStart, start + box.selectionEnd];
    if (from === to) return box.focus();
    workspace.write({ ...workspace.draft, choice: undefined, part: [from, to] });
    // The open box would cover the picture and the message.
    if (!workspace.error) for (const control of [box, usePart]) control.blur();
  }

  function renderOffer() {
    offer.hidden = !isSelecting && !(workspace.error && box.rows > 1);
    usePart.ariaDisabled = String(box.selectionStart === box.selectionEnd);
  }

  /** Selects a stretch of the whole text, and brings its start into view. @param {number} from @param {number} to */
  function select(from, to) {
    turnTo(from - pageOf(workspace.text) / 4);
    box.focus();
    box.setSelectionRange(from - start, to - start);
    const column = from - workspace.text.lastIndexOf("\n", from - 1);
    box.scrollTo((column - 12) * 9.6, (linesBefore(box.value, from - start) - 4) * 22);
    renderOffer();
  }

  const allSelected = () => box.selectionStart === 0 && box.selectionEnd === box.value.length;

  /** Puts a long insertion straight into the text, past the box. @param {Event} event @param {string} [inserted] */
  function divert(event, inserted = "") {
    if (inserted.length <= PAGE) return;
    event.preventDefault();
    const whole = allSelected() ? "" : workspace.text;
    const [from, to] = [start + box.selectionStart, start + box.selectionEnd];
    const pasted = whole.slice(0, from) + inserted.replace(/\r\n?/g, "\n") + whole.slice(to);
    workspace.finishTyping();
    workspace.type(pasted, {});
  }

  box.onpaste = (event) => divert(event, event.clipboardData?.getData("text/plain"));
  box.addEventListener("beforeinput", (event) => {
    divert(event, event.data ?? "");
    // Selecting everything in the box means the whole text.
    if (event.defaultPrevented || !allSelected()) return;
    [start, end] = [0, workspace.text.length];
    workspace.finishTyping();
  });
  box.oncopy = box.oncut = (event) => {
    if (pager.hidden || !allSelected()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", workspace.text);
    if (event.type === "cut") workspace.write({ text: "" });
  };
  box.onfocus = () => {
    workspace.finishTyping();
    // A short input is usually replaced, not amended.
    if (box.rows === 1 && !isSelecting)
      requestAnimationFrame(
        () => box.selectionStart === box.selectionEnd && !typed && box.select(),
      );
  };
  box.onblur = ({ relatedTarget }) => {
    typed = 0;
    if (relatedTarget === usePart) return;
    isSelecting = false;
    renderOffer();
    box.scrollTo(0, 0);
  };
  for (const type of ["selectionchange", "select", "keyup", "pointerup"])
    box.addEventListener(type, renderOffer);
  box.oninput = (event) => {
    // Typing undoes a burst at a time, and a paste on its own.
    const types = /** @type {InputEvent} */ (event).inputType?.match(/Text|Content|LineBreak/);
    if (!types || event.timeStamp - typed > BURST_MS) burst = {};
    typed = types ? event.timeStamp : 1;
    text = workspace.text.slice(0, start) + box.value + workspace.text.slice(end);
    end = start + box.value.length;
    box.rows = Math.min(12, linesBefore(box.value, PAGE) + 1);
    workspace.type(text, burst);
    if (box.value.length > 2 * PAGE) turnTo(0);
    else describePage();
  };

  return {
    element: h(
      "div",
      { class: "input" },
      h("div", { class: "sheet" }, box, more, pager, fault, suggestion, offer),
    ),
    /** Opens the box for the user to select the part to read, starting from the present one. */
    selectPart() {
      isSelecting = true;
      select(...(workspace.draft.part ?? [0, 0]));
    },
    pointAtError() {
      const { line = 1, column = 1, facts } = workspace.error ?? {};
      let offset = 0;
      for (let passed = 1; passed < (line ?? 1); passed++)
        offset = workspace.text.indexOf("\n", offset) + 1;
      // Columns count characters, and a string's offsets count UTF-16 units.
      for (let passed = 1; passed < (column ?? 1); passed++)
        offset += (workspace.text.codePointAt(offset) ?? 0) > 0xffff ? 2 : 1;
      const length = new Map(facts).get("text")?.replace(/…$/, "").length || 1;
      select(offset, offset + length);
    },
    render() {
      if (text !== workspace.text) turnTo(0);
      renderOffer();
      // The open box covers the page's own message.
      setText(fault, workspace.error && box.rows > 1 ? refusalOf(workspace, workspace.error) : "");
      if (errorChanged(workspace.error, box.rows > 1))
        suggestion.replaceChildren(...present([box.rows > 1 && offerProblem(workspace)]));
      box.setAttribute(
        "aria-invalid",
        String(workspace.error !== null && !optionAtFault(workspace)),
      );
    },
  };
}
