import { choice } from "./fields.js";

/** @import { Reading } from "./reading.js" */
/** @import { Draft } from "./stored/drafts.js" */
/** @import { Workspace } from "./workspace.js" */

/** A menu of a text's cases, if it has several. @param {string} id @param {Workspace} workspace @param {Reading} reading @param {Draft} draft */
export function casePicker(id, workspace, { cases, chosenCase }, draft) {
  if (!chosenCase || cases.length < 2) return null;
  const { t } = workspace;
  /** @type {[number, string][]} */
  const titles = cases.map(({ text }, index) => [
    index,
    t.caseOf(index + 1, cases.length, text.slice(0, 24).split("\n")[0]),
  ]);
  const picker = choice(id, titles, String(cases.indexOf(chosenCase)), (index) =>
    workspace.write({ ...draft, choice: Number(index) }),
  );
  picker.ariaLabel = t.whichCase;
  return picker;
}
