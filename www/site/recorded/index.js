// Puts a program's own run on screen.
import { unpackRecorded } from "../../engine/recorded-data.js";
import { readLog } from "./log.js";
import { LONGEST_PRINTED, makeRecorded, makeStateGraph, packRecorded } from "./make.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { RawRun } from "./raw.js" */

/** @typedef {{ workspace: Workspace, player: PlayerHandle }} Page */

export { readLog };

/** Goes to the first wrong state. With none, it goes to the end. @param {PlayerHandle} player */
async function showFinding(player) {
  await player.settled();
  player.showDifference();
}

/**
 * Plays a run beside the right search, on an input that is lent. With no problem, its items are
 * shown as a graph of states.
 * @param {Page} page @param {RawRun} raw @param {{ problem: Problem | null, input?: string }} given
 */
export async function watch({ workspace, player }, raw, { problem, input = "" }) {
  const known = problem && { problem: problem.id, input };
  const { recorded, search } = known
    ? { recorded: await makeRecorded(raw, known), search: known }
    : await makeStateGraph(raw);
  workspace.showRecorded(await packRecorded(recorded), search, known ? {} : { levels: "1" });
  await showFinding(player);
}

/** Replaces the run on screen with what `make` makes of it, unless the user has moved on. @param {Page} page @param {(given: string) => Promise<import("../../engine/recorded-data.js").Recorded | null>} make */
async function remake({ workspace, player }, make) {
  const given = workspace.settings.recorded;
  const recorded = await make(given);
  const packed = recorded && (await packRecorded(recorded));
  if (workspace.settings.recorded !== given) return;
  workspace.replaceRecorded(packed ?? "");
  if (!packed) workspace.refuseFile("damaged");
  else if (!workspace.figure.step) await showFinding(player);
}

/** For a link that carries a log as it was printed. @param {Page} page */
export const openLog = (page) =>
  remake(page, async (log) => {
    const raw = readLog(log);
    const isWhole = (raw?.printed?.length ?? 0) < LONGEST_PRINTED;
    return raw && makeRecorded({ ...raw, accepted: isWhole ? undefined : null }, page.workspace.ownSearch);
  });

/** Reads the run on screen in another way. @param {Page} page @param {import("./follow.js").Reading} reading */
export const reread = (page, reading) =>
  remake(page, async (packed) =>
    makeRecorded(await unpackRecorded(packed), page.workspace.ownSearch, reading),
  );

/** Keeps only as many of the first steps as fit in so many characters. @param {string} packed @param {number} most */
export async function shortened(packed, most) {
  const recorded = await unpackRecorded(packed);
  let [text, { length }] = [packed, recorded.steps];
  while (text.length > most && length > 1) {
    length = Math.max(1, Math.floor(length * Math.min(0.95, most / text.length)));
    text = await packRecorded({ ...recorded, cut: true, steps: recorded.steps.slice(0, length) });
  }
  return text;
}
