// Edit mode: while it is on, the picture edits the input; while it is off, it selects states.

import { changeDetector } from "../../changes.js";
import { clamp } from "../../clamp.js";
import { h, setText, shapeButton } from "../../dom.js";
import { isEditing } from "../activity.js";
import { openFile } from "../drop.js";
import { chooseFile } from "../share/files.js";
import { editorFor } from "./bench.js";
import { generatorMenu } from "./generator-menu.js";

/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { Editor } from "../../spaces/site-types.js" */

const [UNDO, REDO] = [
  "M9 5L4 10l5 5M4 10h10a5 5 0 0 1 0 10h-3",
  "M15 5l5 5-5 5M20 10H10a5 5 0 0 0 0 10h3",
];

/** A number with buttons for one less and one more. @param {() => Editor["numbers"][number]} source @param {import("../workspace.js").Workspace["t"]} t */
function stepper(source, t) {
  const { id, label } = source();
  const input = h("input", { id: `edit-${id}`, type: "number" });
  /** @param {number} wanted */
  const set = (wanted) => {
    const { value, least, most, set: apply } = source();
    const allowed = Number.isNaN(wanted) ? value : clamp(Math.round(wanted), least, most);
    input.value = String(allowed);
    if (allowed !== value) apply(allowed);
  };
  input.onchange = () => set(input.valueAsNumber);
  /** @param {string} sign @param {string} name @param {number} by */
  const button = (sign, name, by) =>
    h("button", { "aria-label": name, onclick: () => set(source().value + by) }, sign);
  return {
    element: h(
      "div",
      { class: "stepper" },
      h("label", { for: input.id }, label),
      button("−", t.fewer(label), -1),
      input,
      button("+", t.more(label), 1),
    ),
    render() {
      const { value, least, most } = source();
      // The default tells a number that was entered from one that is still being typed.
      Object.assign(input, { value, defaultValue: value, min: least, max: most });
    },
  };
}

/** @param {() => NonNullable<Editor["texts"]>[number]} source */
function textField(source) {
  const { id, label } = source();
  const input = h("input", {
    id: `edit-${id}`,
    class: "words",
    autocomplete: "off",
    autocapitalize: "off",
  });
  const valueChanged = changeDetector();
  input.onchange = () => source().set(input.value);
  return {
    element: h("div", { class: "stepper" }, h("label", { for: input.id }, label), input),
    render() {
      const { value } = source();
      input.disabled = value === null;
      // A text that was refused stays, so that it can be mended.
      if (valueChanged(value)) input.value = value ?? "";
    },
  };
}

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player */
export function toolbar(workspace, player) {
  const { t, problem } = workspace;
  const hint = h("span", { class: "hint" });
  const status = h("span", { class: "unseen-words", role: "status" });
  const [presentTool, presentCursor] = [player.presenter(), player.presenter()];
  const editingChanged = changeDetector();
  const tool = () =>
    editorFor(workspace, {
      player,
      say: (words) => setText(status, words),
      showCursor: (cursor) => presentCursor({ cursor }),
    });
  function close() {
    presentTool(null);
    presentCursor(null);
  }
  const fields = [
    ...tool().numbers.map((_, index) => stepper(() => tool().numbers[index], t)),
    ...(tool().texts ?? []).map((first, index) => textField(() => tool().texts?.[index] ?? first)),
  ];
  const undo = shapeButton(UNDO, t.undo, () => workspace.travel(false));
  const redo = shapeButton(REDO, t.redo, () => workspace.travel(true));
  const buttons = (tool().buttons ?? []).map(({ label }, index) =>
    h("button", { onclick: () => tool().buttons?.[index].press() }, label),
  );
  const edits = h("fieldset", { role: "none" }, ...fields.map((part) => part.element), ...buttons);
  const element = h(
    "div",
    { id: "toolbar", role: "group", "aria-label": t.edit },
    edits,
    ...generatorMenu(workspace),
    h(
      "button",
      { onclick: () => chooseFile((file) => openFile(workspace, player, file)) },
      t.openFile,
    ),
    h("div", { class: "stepper" }, undo, redo),
    hint,
    status,
  );

  return {
    element,
    close,
    render() {
      const { activity, drafts, isPictureStale } = workspace;
      const editing = isEditing(activity);
      element.hidden = !editing;
      if (editingChanged(editing) && editing) player.select(null);
      if (!editing) return close();
      edits.disabled = isPictureStale;
      const editor = tool();
      setText(
        hint,
        isPictureStale ? t.editBlocked : editor.fault || editor.hint || t.editHints[problem.space],
      );
      hint.classList.toggle("fault", Boolean(editor.fault));
      if (isPictureStale) close();
      else presentTool({ tool: editor, marks: editor.marks });
      for (const part of fields) part.render();
      for (const [index, button] of buttons.entries()) {
        const { isOff, isPressed } = editor.buttons?.[index] ?? {};
        button.ariaDisabled = isOff ? "true" : null;
        button.ariaPressed = isPressed === undefined ? null : String(isPressed);
      }
      undo.ariaDisabled = String(!drafts.past.length);
      redo.ariaDisabled = String(!drafts.future.length);
    },
  };
}
