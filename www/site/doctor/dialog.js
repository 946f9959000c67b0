// "Why is my answer wrong?"
import { openDialog } from "../dialog.js";
import { diagnosis } from "./diagnosis.js";
import { mistakeLists } from "./mistakes.js";

/** @import { PlayerHandle } from "../../player/handle.js" */

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player */
export function openDoctor(workspace, player) {
  const { t, problem } = workspace;
  player.pause();
  openDialog(
    "doctor",
    `${t.whyWrong} · ${problem.number || t.problems[problem.id].title}`,
    t.close,
    (closed, close) => {
      /** @type {import("./mistakes.js").Compare} */
      const compare = async (variant, loan) => {
        close();
        workspace.compare(variant, loan);
        await player.settled();
        player.showDifference();
      };
      return [
        diagnosis(workspace, closed, (variant) => compare(variant, null)),
        ...mistakeLists(workspace, closed, compare),
      ];
    },
  );
}
