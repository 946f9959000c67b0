// The box that holds the user's program, once its script has arrived.
import { h, linkButton } from "../../dom.js";
import { keepProgram, program } from "../stored/program.js";
import { PLAIN } from "./texts.js";

/** One editor serves every opening of the dialog, so that undo brings back a replaced program. @type {ReturnType<typeof import("./code-editor.js").codeEditor> | undefined} */
let editor;

/**
 * @param {import("./types.js").Desk} desk
 * @param {{ changed: () => void, leave: () => void, submit: () => void }} listeners
 */
export function programBox({ t, closed }, { changed, leave, submit }) {
  const frame = h("div", { id: "program" });
  const unsaved = h("p", { class: "fault", role: "status" });
  const save = () => {
    unsaved.textContent = keepProgram({}) ? "" : t.programUnsaved;
  };
  /** @param {string} text */
  function edited(text) {
    program.text = text;
    save();
    changed();
  }
  /** @type {number | null} */
  let marked = null;

  function showPlainBox() {
    const box = h("textarea", {
      ...PLAIN,
      "aria-label": t.yourProgram,
      placeholder: t.pasteProgram,
    });
    box.value = program.text;
    box.oninput = () => edited(box.value);
    frame.replaceChildren(
      h("p", { class: "muted" }, t.noEditor, linkButton(t.tryAgain, load)),
      box,
    );
  }

  async function load() {
    frame.replaceChildren(h("p", { class: "muted" }, t.loading));
    const script = await loadEntry("editor").catch(() => null);
    if (closed.aborted) return;
    if (!script) return showPlainBox();
    editor ??= script.codeEditor(program.text);
    editor.serve({
      text: program.text,
      hint: t.pasteProgram,
      attributes: { "aria-label": t.yourProgram, "aria-describedby": "program-keys" },
      leave,
      submit,
      changed: edited,
    });
    frame.replaceChildren(editor.element);
    editor.mark(marked);
    // On a touch screen, the keyboard would cover the dialog.
    if (!program.text && matchMedia("(pointer: fine)").matches) editor.focus();
  }

  if (program.text) save();
  load();
  return {
    element: h("div", {}, frame, unsaved),
    /** @param {number | null} line */
    mark(line) {
      marked = line;
      if (editor && frame.contains(editor.element)) editor.mark(line);
    },
  };
}
