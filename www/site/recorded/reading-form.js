// The dialog in which the user says what an item's numbers mean.
import { button, h, setText } from "../../dom.js";
import { itemText } from "../../engine/recorded-run.js";
import { meaningsOf } from "../../spaces/recorded.js";
import { shortened } from "../../views/names.js";
import { openDialog } from "../dialog.js";
import { choice, field } from "../fields.js";
import { columnsOf } from "./columns.js";

/** @import { Recorded } from "../../engine/recorded-data.js" */
/** @import { Run } from "../../engine/run.js" */
/** @import { Words } from "../../locales/site.js" */
/** @import { Role } from "../../spaces/recorded.js" */
/** @import { Reading } from "./follow.js" */

const SAMPLES = 5;

/** @param {Run} run @param {Recorded} recorded @param {Words} t @param {(reading: Reading) => unknown} apply */
export function openReadingForm(run, { steps, reading }, t, apply) {
  const { forms, bases } = meaningsOf(run);
  const words = t.recordedRun;
  /** @type {Role[]} */
  const offered = [...new Set(forms(run).flat()), "distance", "nothing"];
  const firstTakes = [...steps.keys()].filter((at) => steps[at].kind === "take").slice(0, SAMPLES);
  const columns = columnsOf(steps.map(({ item }) => item));
  const menus = columns.map((_, at) =>
    choice(
      `role-${at}`,
      offered.map((role) => [role, words.roles[role]]),
      reading.roles[at],
      check,
    ),
  );
  const base = choice(
    "base",
    [...bases].sort().map((each) => [each, `${each}`]),
    `${reading.base}`,
    check,
  );
  const chosen = () => menus.map(({ value }) => /** @type {Role} */ (value));
  const fault = h("p", { class: "fault", role: "status" });
  const done = button(words.apply, () => apply({ roles: chosen(), base: Number(base.value) }), {
    class: "primary",
  });

  function check() {
    const naming = chosen().filter((role) => role !== "nothing");
    const isForm = (/** @type {Role[]} */ form) =>
      [form, [...form, "distance"]].some((roles) => `${[...roles].sort()}` === `${naming.sort()}`);
    done.disabled = !forms(run).some(isForm);
    const needed = forms(run)[0].map((role) => words.roles[role]);
    setText(fault, done.disabled ? words.noState(needed.join(", ")) : "");
  }

  const rows = columns.map((column, at) => {
    const values = firstTakes.map((step) => h("td", {}, shortened(itemText(column[step] ?? ""))));
    menus[at].ariaLabel = words.number(at + 1);
    return h("tr", {}, h("th", { scope: "row" }, menus[at]), ...values);
  });
  openDialog("reading-form", words.title, t.close, (_, close) => {
    done.addEventListener("click", close);
    return [
      h("p", {}, words.firstItems),
      h("div", { class: "items" }, h("table", {}, ...rows)),
      bases.length > 1 && field(words.countsFrom, base),
      fault,
      done,
    ];
  });
  check();
}
