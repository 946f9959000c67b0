// Which option an error is about, and the ways out of an error that an option would mend.
import { linkButton } from "../../dom.js";
import { isInputOption } from "../input-options.js";

/** @import { InputError } from "../../engine/errors.js" */
/** @import { Workspace } from "../workspace.js" */

/** The errors that do not name their option. @type {Partial<Record<string, string>>} */
const OPTION_OF = {
  "bad-steps": "moves",
  "bad-jumps": "moves",
  "bad-legend": "legend",
  "wrong-format": "format",
  "unfit-array": "format",
};

/** The input's option whose value has been refused, if one has. @param {Workspace} workspace */
export function optionAtFault({ error, draft }) {
  const name = error && (OPTION_OF[error.code] ?? new Map(error.facts).get("name"));
  return name && isInputOption(name) && draft[name] ? name : null;
}

/** A button for each form that a graph's text could be in. @param {Workspace} workspace @param {InputError} error */
export function offerFormats(workspace, { code, facts = [] }) {
  const { t, problem } = workspace;
  if (!problem.options.includes("format")) return [];
  // Rows of three numbers are edges with weights, unless they are lists of neighbours.
  const offered = {
    "ambiguous-format": facts.map(([, value]) => value),
    "weighted-edges": ["adjacency"],
  }[code];
  return Object.entries(t.options.formats)
    .filter(([format]) => offered?.includes(format))
    .map(([format, name]) =>
      linkButton(t.options.readAs(name), () => workspace.set("format", format)),
    );
}
