// "Why is my answer wrong?"
import { openDialog } from "../dialog.js";
import { diagnosis } from "./diagnosis.js";
import { mistakeLists } from "./mistakes.js";

/** @param {import("../workspace.js").Workspace} workspace @param {import("../../player/player.js").Player} player */
export function openDoctor(workspace, player) {
  const { t, problem } = workspace;
  player.playback.pause();
  openDialog("doctor", `${t.whyWrong} · ${problem.number}`, t.close, (closed, close) => {
    /** @type {import("./mistakes.js").Compare} */
    const compare = async (variant, input) => {
      close();
      workspace.compare(variant, input);
      await document.querySelector("bfscope-player")?.ready.catch(() => {});
      player.openTabs.program = "code";
      player.showMoment();
    };
    return [diagnosis(workspace, closed, compare), ...mistakeLists(workspace, closed, compare)];
  });
}
