// A real table that holds only the cells in sight, over a scroller as large as the whole.
import { clamp } from "../clamp.js";
import { assign, h, setText } from "../dom.js";

/** Browsers cap an element's size, so a longer table scrolls faster than its rows. */
const LONGEST = 8e6;

/** @typedef {{ id: number, text: string, look: string, title?: string, changed: boolean }} Cell */

/**
 * @typedef {object} Sheet
 * @property {string} caption
 * @property {string} corner
 * @property {number} rows
 * @property {number} columns
 * @property {number} columnWidth The least, in pixels.
 * @property {(column: number) => string} heading
 * @property {(row: number) => string} [rowHeading] By default, its number.
 * @property {(row: number, column: number, rows: number, columns: number) => Cell[]} cells Row by row.
 * @property {[number, number] | null} reveal A row and column to bring into sight.
 */

/** @template T @param {number} length @param {() => T} make */
const several = (length, make) => Array.from({ length }, make);

/** The first row or column in sight, and the scroll that it needs if `wanted` was not. @param {number} scroll @param {number} range @param {number} total @param {number} visible @param {number} [wanted] */
function firstInSight(scroll, range, total, visible, wanted) {
  const last = total - visible;
  if (last <= 0) return { first: 0 };
  const first = clamp(Math.round((scroll / range) * last), 0, last);
  if (wanted === undefined || (wanted >= first && wanted < first + visible)) return { first };
  const centred = clamp(wanted - Math.floor(visible / 2), 0, last);
  return { first: centred, scroll: (centred / last) * range };
}

/** @param {() => void} onscroll @param {(id: number) => void} choose */
export function virtualTable(onscroll, choose) {
  const table = h("table");
  const extent = h("div", {}, table);
  const element = h("div", { class: "table", tabindex: 0, role: "group" }, extent);
  // The table's own scrolling has been drawn already.
  element.onscroll = () =>
    (element.scrollTop !== scrollTop || element.scrollLeft !== scrollLeft) && onscroll();
  const coarse = matchMedia("(pointer: coarse)");
  let [width, height, scrollTop, scrollLeft] = [0, 0, 0, 0];
  /** The elements are kept from step to step: making them anew took a third of a frame. */
  let boxes = /** @type {HTMLElement[]} */ ([]);
  let shown = /** @type {Cell[]} */ ([]);
  /** A hidden table cannot scroll, so what it was to reveal waits until it is shown. */
  let toReveal = /** @type {Sheet["reveal"]} */ (null);

  /** @param {number} rows @param {number} columns */
  function build(rows, columns) {
    const heads = several(columns + 1, () => h("th", { scope: "col" }));
    const row = () => h("tr", {}, h("th", { scope: "row" }), ...several(columns, () => h("td")));
    table.replaceChildren(
      h("thead", {}, h("tr", {}, ...heads)),
      h("tbody", {}, ...several(rows, row)),
    );
    boxes = [...table.querySelectorAll("td")];
    for (const [index, box] of boxes.entries()) box.onpointerup = () => choose(shown[index].id);
  }

  /** @param {HTMLElement} box @param {Cell} cell */
  function fill(box, { text, look, title, changed }) {
    assign(box, { class: look, title });
    if (changed || box.firstElementChild) box.replaceChildren(changed ? h("mark", {}, text) : text);
    else setText(box, text);
  }

  /** Returns what is left to do once the layout is known. @param {Sheet} sheet */
  function show({
    caption,
    corner,
    columnWidth,
    heading,
    rowHeading = String,
    cells,
    reveal,
    ...total
  }) {
    toReveal = reveal ?? toReveal;
    if (!width || !height) return;
    const [wantedRow, wantedColumn] = toReveal ?? [];
    toReveal = null;
    const rowHeight = coarse.matches ? 36 : 27;
    const rows = clamp(Math.floor(height / rowHeight) - 1, 1, total.rows);
    const columns = clamp(Math.floor(width / columnWidth) - 1, 1, total.columns);
    const down = Math.min(LONGEST, (total.rows - rows) * rowHeight);
    const across = (total.columns - columns) * columnWidth;
    Object.assign(extent.style, { height: `${height + down}px`, width: `${width + across}px` });
    table.style.width = `${width}px`;
    table.style.setProperty("--row", `${rowHeight - 1}px`);
    const top = firstInSight(scrollTop, down, total.rows, rows, wantedRow);
    const left = firstInSight(scrollLeft, across, total.columns, columns, wantedColumn);

    if (table.rows.length !== rows + 1 || boxes.length !== rows * columns) build(rows, columns);
    shown = cells(top.first, left.first, rows, columns);
    for (const [index, cell] of shown.entries()) fill(boxes[index], cell);
    for (const [index, row] of [...table.rows].entries()) {
      row.ariaRowIndex = `${index ? top.first + index + 1 : 1}`;
      setText(row.cells[0], index ? rowHeading(top.first + index - 1) : corner);
    }
    for (const [index, head] of [...table.rows[0].cells].slice(1).entries()) {
      head.ariaColIndex = `${left.first + index + 2}`;
      setText(head, heading(left.first + index));
    }
    element.ariaLabel = table.ariaLabel = caption;
    Object.assign(table, { ariaRowCount: total.rows + 1, ariaColCount: total.columns + 1 });
    return () => {
      if ((top.scroll ?? left.scroll) === undefined) return;
      element.scrollTo({ top: top.scroll, left: left.scroll });
      measure();
    };
  }

  function measure() {
    ({ clientWidth: width, clientHeight: height, scrollTop, scrollLeft } = element);
  }

  return { element, show, measure };
}
