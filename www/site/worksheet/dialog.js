// Chooses worksheets, previews them, and prints them or their key.

import { button, h } from "../../dom.js";
import { InputError, sentenceFor } from "../../engine/errors.js";
import { openDialog } from "../dialog.js";
import { choice, field } from "../fields.js";
import { seededRequests } from "./exercise.js";
import { pagesOf } from "./sheet.js";

const MOST_SHEETS = 30;

/** @param {import("../workspace.js").Workspace} workspace */
export function openWorksheets(workspace) {
  const { t, problem, language } = workspace;
  const source = choice("sheet-source", Object.entries(t.sheet.sources), "input", () => {});
  const side = choice("sheet-side", Object.entries(t.sheet.sides), "sheet", () => {});
  const seed = h("input", {
    id: "sheet-seed",
    type: "number",
    required: true,
    value: 1,
    min: 0,
    max: 999_999_999,
  });
  const count = h("input", {
    id: "sheet-count",
    type: "number",
    required: true,
    value: 4,
    min: 1,
    max: MOST_SHEETS,
  });
  const seeding = h("div", { class: "row" }, field(t.seed, seed), field(t.sheet.count, count));
  const preview = h("div", { class: "pages", role: "group", "aria-label": t.preview, tabindex: 0 });
  /** What the printer gets, by the button or by Ctrl+P. */
  const printed = h("div", { id: "print", class: "pages", lang: language });
  const printButton = button(t.sheet.print, () => print(), { class: "primary" });

  /** Kept, since the input may be a large one. @type {ReturnType<typeof pagesOf> | undefined} */
  let ofInput;

  function pages() {
    if (source.value === "input") {
      // A sheet teaches the usual search, up to its answer.
      ofInput ??= pagesOf({ ...workspace.shown, variant: "", until: "" }, "", t);
      return [ofInput];
    }
    return seededRequests(problem, seed.valueAsNumber, count.valueAsNumber).map((request, index) =>
      pagesOf(request, t.sheet.label(seed.valueAsNumber, index + 1), t),
    );
  }

  /** @param {HTMLElement[]} shown @param {string} [fault] */
  function show(shown, fault) {
    preview.replaceChildren(
      ...(fault ? [h("p", { class: "fault", role: "alert" }, fault)] : shown),
    );
    printed.replaceChildren(...shown.map((page) => page.cloneNode(true)));
    printButton.disabled = !shown.length;
  }

  /** Returns what it made. */
  function render() {
    seeding.hidden = source.value === "input";
    try {
      const usable = seeding.hidden || (seed.validity.valid && count.validity.valid);
      const made = usable ? pages() : [];
      show(
        made.map(({ sheet, key }) => (side.value === "key" ? key : sheet)),
        usable ? "" : t.sheet.badNumbers(MOST_SHEETS),
      );
      return made;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      show([], sentenceFor(error, language));
      return [];
    }
  }

  openDialog("worksheets", t.sheet.title, t.close, (closed) => {
    document.body.append(printed);
    closed.addEventListener("abort", () => printed.remove());
    // A sheet is best when its search ends on it.
    if (!render()[0]?.whole) {
      source.value = "seed";
      render();
    }
    const form = h(
      "div",
      { oninput: render },
      field(t.sheet.source, source),
      seeding,
      field(t.sheet.side, side),
      printButton,
      h("p", { class: "suits" }, t.sheet.story),
    );
    return [h("div", { class: "share-body" }, form, preview)];
  });
}
