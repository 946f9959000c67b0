// A real table that holds only the cells in sight, over a scroller as large as the whole.
import { h } from "../player/dom.js";
import { clamp } from "../views/scene.js";

/** Browsers cap an element's size, so a longer table scrolls faster than its rows. */
const LONGEST = 8e6;

/**
 * @typedef {object} Sheet
 * @property {string} caption
 * @property {string} corner
 * @property {number} rows
 * @property {number} columns
 * @property {number} columnWidth The least, in pixels.
 * @property {(column: number) => string} heading
 * @property {(row: number, column: number, rows: number, columns: number) => HTMLElement[]} cells Row by row.
 * @property {[number, number] | null} reveal A row and column to bring into sight.
 */

/** @param {() => void} onscroll */
export function virtualTable(onscroll) {
  const table = h("table");
  const extent = h("div", {}, table);
  const element = h("div", { class: "table", tabindex: 0, role: "group", onscroll }, extent);

  /** The first row or column in sight, after scrolling to `wanted` if that is not. @param {"scrollTop" | "scrollLeft"} axis @param {number} range @param {number} total @param {number} visible @param {number} [wanted] */
  function firstInSight(axis, range, total, visible, wanted) {
    const last = total - visible;
    if (last <= 0) return 0;
    const first = clamp(Math.round((element[axis] / range) * last), 0, last);
    if (wanted === undefined || (wanted >= first && wanted < first + visible)) return first;
    const centred = clamp(wanted - Math.floor(visible / 2), 0, last);
    element[axis] = (centred / last) * range;
    return centred;
  }

  /** @param {Sheet} sheet */
  function show({ caption, corner, columnWidth, heading, cells, reveal, ...total }) {
    const { clientWidth: width, clientHeight: height } = element;
    const rowHeight = matchMedia("(pointer: coarse)").matches ? 36 : 25;
    const rows = clamp(Math.floor(height / rowHeight) - 1, 1, total.rows);
    const columns = clamp(Math.floor(width / columnWidth) - 1, 1, total.columns);
    const down = Math.min(LONGEST, (total.rows - rows) * rowHeight);
    const across = (total.columns - columns) * columnWidth;
    Object.assign(extent.style, { height: `${height + down}px`, width: `${width + across}px` });
    Object.assign(table.style, { width: `${width}px`, height: `${(rows + 1) * rowHeight}px` });
    const top = firstInSight("scrollTop", down, total.rows, rows, reveal?.[0]);
    const left = firstInSight("scrollLeft", across, total.columns, columns, reveal?.[1]);

    const body = cells(top, left, rows, columns);
    const heads = Array.from({ length: columns }, (_, at) =>
      h("th", { scope: "col", "aria-colindex": left + at + 2 }, heading(left + at)),
    );
    const line = (/** @type {unknown} */ _, /** @type {number} */ at) =>
      h(
        "tr",
        { "aria-rowindex": top + at + 2 },
        h("th", { scope: "row" }, `${top + at}`),
        ...body.slice(at * columns, (at + 1) * columns),
      );
    element.ariaLabel = table.ariaLabel = caption;
    Object.assign(table, { ariaRowCount: total.rows + 1, ariaColCount: total.columns + 1 });
    table.replaceChildren(
      h("thead", {}, h("tr", { "aria-rowindex": 1 }, h("th", { scope: "col" }, corner), ...heads)),
      h("tbody", {}, ...Array.from({ length: rows }, line)),
    );
  }

  return { element, show };
}
