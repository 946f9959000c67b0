// The text box. A long text shows a page at a time, since laying out a million characters would
// freeze the browser; the pages edit the one whole text.
import { h, iconButton, setText } from "../player/dom.js";

const PAGE = 20_000;

/** @param {string} text @param {number} end */
function linesBefore(text, end) {
  let lines = 0;
  for (let at = text.indexOf("\n"); at >= 0 && at < end; at = text.indexOf("\n", at + 1)) lines++;
  return lines;
}

/** @param {import("./workspace.js").Workspace} workspace */
export function inputBox(workspace) {
  const { t, problem } = workspace;
  const box = h("textarea", {
    id: "input",
    "aria-label": t.input,
    "aria-describedby": "message",
    placeholder: t.forms[problem.id],
    spellcheck: "false",
    autocapitalize: "off",
    wrap: "off",
    rows: 1,
  });
  const [more, place] = [h("span", { class: "more" }), h("span")];
  const earlier = iconButton("back", t.earlierLines, () => turnTo(start - PAGE));
  const later = iconButton("forward", t.laterLines, () => turnTo(end));
  const pager = h("div", { class: "pager" }, earlier, place, later);
  /** The whole text, and the part of it that is in the box. @type {string | null} */
  let text = null;
  let [start, end] = [0, 0];

  /** Shows the page that begins near an offset. @param {number} offset */
  function turnTo(offset) {
    const whole = workspace.text;
    /** Pages break between lines where they can. @param {number} at */
    const lineStart = (at) => {
      const found = whole.lastIndexOf("\n", at - 1) + 1;
      return at - found < PAGE / 4 ? found : at;
    };
    start = offset <= 0 || whole.length <= PAGE ? 0 : lineStart(Math.min(offset, whole.length - 1));
    end = start + PAGE >= whole.length ? whole.length : lineStart(start + PAGE);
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

  const allSelected = () => box.selectionStart === 0 && box.selectionEnd === box.value.length;

  /** Puts a long insertion straight into the text, past the box. @param {Event} event @param {string} [inserted] */
  function divert(event, inserted = "") {
    if (inserted.length <= PAGE) return;
    event.preventDefault();
    const whole = allSelected() ? "" : workspace.text;
    const [from, to] = [start + box.selectionStart, start + box.selectionEnd];
    workspace.update({ text: whole.slice(0, from) + inserted + whole.slice(to) });
  }

  box.onpaste = (event) => divert(event, event.clipboardData?.getData("text/plain"));
  box.addEventListener("beforeinput", (event) => {
    divert(event, event.data ?? "");
    // Selecting everything in the box means the whole text.
    if (!event.defaultPrevented && allSelected()) [start, end] = [0, workspace.text.length];
  });
  box.oncopy = box.oncut = (event) => {
    if (pager.hidden || !allSelected()) return;
    event.preventDefault();
    event.clipboardData?.setData("text/plain", workspace.text);
    if (event.type === "cut") workspace.update({ text: "" });
  };
  box.oninput = () => {
    text = workspace.text.slice(0, start) + box.value + workspace.text.slice(end);
    end = start + box.value.length;
    workspace.update({ text });
    if (box.value.length > 2 * PAGE) turnTo(0);
    else describePage();
  };

  return {
    element: h("div", { class: "input" }, h("div", { class: "sheet" }, box, more, pager)),
    render() {
      if (text !== workspace.text) turnTo(0);
      box.setAttribute("aria-invalid", String(workspace.error !== null));
    },
  };
}
