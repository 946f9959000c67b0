// Puts a program's own run on screen.
import { isLog, unpackRecorded } from "../../engine/recorded-data.js";
import { readLog } from "./log.js";
import { LONGEST_PRINTED, makeRecorded, makeStateGraph, packRecorded } from "./make.js";
import { openReadingForm } from "./reading-form.js";

/** @import { Problem } from "../../catalogue.js" */
/** @import { Recorded } from "../../engine/recorded-data.js" */
/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { Workspace } from "../workspace.js" */
/** @import { RawRun } from "./raw.js" */

/** @typedef {{ workspace: Workspace, player: PlayerHandle }} Page */

export { readLog };

/** Goes to the first wrong state or, with none, to the end. @param {PlayerHandle} player */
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

/** Puts what `make` makes in place of the run on screen, unless the user has moved on. Tells whether it did. @param {Page} page @param {() => Promise<Recorded>} make */
async function remake({ workspace }, make) {
  const given = workspace.settings.recorded;
  const packed = await packRecorded(await make());
  const isWanted = workspace.settings.recorded === given;
  if (isWanted) workspace.replaceRecorded(packed);
  return isWanted;
}

/** For a link that carries a log as it was printed. @param {Page} page */
export async function openLog(page) {
  const { workspace, player } = page;
  const { recorded, ...search } = workspace.ownSearch;
  if (!isLog(recorded)) return;
  const raw = readLog(recorded);
  if (!raw) return workspace.refuseFile("damaged");
  const accepted = (raw.printed?.length ?? 0) < LONGEST_PRINTED ? undefined : null;
  const isShown = await remake(page, () => makeRecorded({ ...raw, accepted }, search));
  if (isShown && !workspace.figure.step) await showFinding(player);
}

/** Lets the user read the run on screen in another way. @param {Page} page @param {Recorded} recorded */
export function openReading(page, recorded) {
  const { workspace, player } = page;
  if (!player.run) return;
  openReadingForm(player.run, recorded, workspace.t, async (reading) => {
    if (await remake(page, () => makeRecorded(recorded, workspace.ownSearch, reading)))
      await showFinding(player);
  });
}

/** Keeps only as many of the first steps as fit in so many characters. @param {string} packed @param {number} most */
export async function shortened(packed, most) {
  const recorded = await unpackRecorded(packed);
  let [text, { length }] = [packed, recorded.steps];
  while (text.length > most && length > 1) {
    length = Math.max(1, Math.floor(length * Math.min(0.95, most / text.length)));
    text = await packRecorded({ ...recorded, cut: true, steps: recorded.steps.slice(0, length) });
  }
  return { packed: text, steps: length };
}
