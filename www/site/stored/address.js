// Keeps the address bar, the history and storage in step with the workspace.

import { findProblem } from "../../catalogue.js";
import { changeDetector } from "../../changes.js";
import { modeOf } from "../activity.js";
import { isDraft } from "./drafts.js";
import { fragmentOf, linkParameters, readLink } from "./link.js";

/** @import { PlayerHandle } from "../../player/handle.js" */

const PAUSE_MS = 350;
const LONG_TEXT = 20_000;
/** Safari throws after 100 changes of address in 30 seconds. */
const [MOST_EAGER_WRITES, WINDOW_MS] = [12, 30_000];

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player */
export function keepAddress(workspace, player) {
  /** The workspace's number for the history entry that is showing. */
  let entry = workspace.historyEntry;
  let timer = 0;
  /** @type {number[]} */
  let eagerWrites = [];

  function saveDrafts() {
    const wasUnsaved = workspace.drafts.unsaved;
    workspace.flush();
    if (workspace.drafts.unsaved !== wasUnsaved) workspace.announce();
  }

  function write() {
    clearTimeout(timer);
    const { problem, drafts, settings, figure, activity, display } = workspace;
    saveDrafts();
    if (workspace.fault) return;
    const step = player.playback.wanted ?? player.playback.step;
    const playback = {
      ...figure,
      ...Object.fromEntries(["autoplay", "loop"].map((name) => [name, name in figure ? "1" : ""])),
      step: (Number.isFinite(step) && activity.kind !== "predict" && step) || "",
    };
    const fragment = fragmentOf({
      ...linkParameters(workspace),
      ...(activity.kind !== "lesson" && playback),
      mode: modeOf(activity, display),
      lang: settings.lang,
      theme: settings.theme,
      code: settings.code,
    });
    try {
      // The entry holds the text as typed, which the link tidies or has no room for.
      const state = { problem: problem.id, draft: drafts.present, fragment };
      history[entry !== workspace.historyEntry ? "pushState" : "replaceState"](state, "", fragment);
      entry = workspace.historyEntry;
    } catch {
      // Refused as too frequent or too large, or in a sandbox. Storage still has the input.
    }
  }

  function writeSoon() {
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      // Storing a long text and then the address is too much for one task.
      saveDrafts();
      timer = window.setTimeout(write);
    }, PAUSE_MS);
  }

  /** @param {boolean} travelled Whether Back or Forward led here. */
  function open(travelled) {
    clearTimeout(timer);
    const link = readLink(location.hash);
    const { state } = history;
    if (isDraft(state?.draft) && state.fragment === location.hash) {
      const problem = findProblem(state.problem);
      const { figure, fault } = readLink(location.hash.replace("&unlinked=1", ""));
      // Going back to another problem finds it as it was last left.
      const draft = travelled && problem !== workspace.problem ? undefined : state.draft;
      Object.assign(link, { problem, draft, figure, fault });
    }
    entry = workspace.historyEntry;
    workspace.open(link);
  }

  open(false);
  addEventListener("popstate", () => open(true));
  if (workspace.display === "embed") return;

  // The entry that is about to be left must hold the latest text.
  workspace.beforeHistoryEntry = write;
  workspace.listeners.add(() => {
    eagerWrites = eagerWrites.filter((time) => time > Date.now() - WINDOW_MS);
    const eager = eagerWrites.length < MOST_EAGER_WRITES;
    const isShort = workspace.text.length < LONG_TEXT;
    const opens = entry !== workspace.historyEntry && isShort;
    if (opens || (eager && isShort && eagerWrites.push(Date.now()))) queueMicrotask(write);
    else writeSoon();
  });
  const stepChanged = changeDetector();
  player.onFrame(() => stepChanged(player.playback.step) && writeSoon());
  addEventListener("beforeunload", write);
  addEventListener("pagehide", () => workspace.flush());
}
