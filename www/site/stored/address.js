// Keeps the address bar, the history and storage in step with the workspace.

import { findProblem } from "../../catalogue.js";
import { changeDetector } from "../../changes.js";
import { optionsOf } from "../../engine/options.js";
import { modeOf } from "../activity.js";
import { isDraft } from "./drafts.js";
import { addressParameters, fragmentOf, readLink } from "./link.js";
import { load, save } from "./storage.js";

/** @import { PlayerHandle } from "../../player/handle.js" */

const PAUSE_MS = 350;
const LONG_TEXT = 20_000;
/** Safari throws after 100 changes of address in 30 seconds. */
const [MOST_EAGER_WRITES, WINDOW_MS] = [12, 30_000];

const [LATE_KEY, MOST_LATE] = ["late-entries", 4];

/** Later entries sort after earlier ones, which tells Back from Forward. */
const newId = () => `${Date.now()}${Math.random().toString(36).slice(2)}`;

/** @param {import("../workspace.js").Workspace} workspace @param {PlayerHandle} player */
export function keepAddress(workspace, player) {
  /** The workspace's number for the history entry that is showing. */
  let entry = workspace.historyEntry;
  /** That entry's name in its own state, which outlasts a reload. */
  let id = "";
  /** The states of entries that were left before they could be written, by id. @type {Map<string, unknown>} */
  const late = new Map(load(LATE_KEY, "sessionStorage"));
  let isWritten = true;
  let timer = 0;
  /** @type {number[]} */
  let eagerWrites = [];

  function saveDrafts() {
    const wasUnsaved = workspace.drafts.unsaved;
    workspace.flush();
    if (workspace.drafts.unsaved !== wasUnsaved) workspace.announce();
  }

  /** Where play began, or else the present step. */
  let restingStep = 0;

  /** What the history entry should hold. @param {number} [step] */
  function currentState(step = player.playback.wanted ?? player.playback.step) {
    const { problem, drafts, loan, settings, figure, activity, display } = workspace;
    const playback = {
      ...figure,
      ...Object.fromEntries(["autoplay", "loop"].map((name) => [name, name in figure ? "1" : ""])),
      levels: player.levels ? "1" : "",
      step: (Number.isFinite(step) && activity.kind !== "predict" && step) || "",
    };
    const fragment = fragmentOf({
      ...addressParameters(workspace),
      ...(activity.kind !== "lesson" && playback),
      mode: modeOf(activity, display),
      lang: settings.lang,
      theme: settings.theme,
      code: settings.code,
      show: settings.show,
    });
    // The entry holds the text as typed, which the link tidies or has no room for.
    const { present: draft, isOwn, covered } = drafts;
    const options = optionsOf(settings);
    return { problem: problem.id, draft, isOwn, covered, loan, options, fragment };
  }

  /** Writes the entry that is showing, or a new one if the workspace has asked for that. @param {object} state @param {string} [fragment] */
  function put(state, fragment) {
    const isNew = entry !== workspace.historyEntry;
    const named = { ...state, id: isNew ? newId() : id };
    try {
      history[isNew ? "pushState" : "replaceState"](named, "", fragment);
      [entry, id] = [workspace.historyEntry, named.id];
      return true;
    } catch {
      // Refused as too frequent or too large, or in a sandbox. Storage still has the input.
      return false;
    }
  }

  function write() {
    clearTimeout(timer);
    saveDrafts();
    if (workspace.linkFault) return;
    const isPassing = player.playback.playing && entry === workspace.historyEntry;
    const state = currentState(isPassing ? restingStep : undefined);
    isWritten = put(state, state.fragment);
  }

  /** Only the entry that is showing can be written, so one that is being left is kept aside. */
  function keepLate() {
    workspace.flush();
    if (!workspace.linkFault) late.set(id, currentState());
  }

  function writeSoon() {
    isWritten = false;
    clearTimeout(timer);
    timer = window.setTimeout(() => {
      // Storing a long text and then the address is too much for one task.
      saveDrafts();
      // The text is safe now, so the address need not hold up a search that is being recorded.
      timer = window.setTimeout(player.run?.complete === false ? writeSoon : write);
    }, PAUSE_MS);
  }

  /** @param {boolean} travelled Whether Back or Forward led here. */
  function open(travelled) {
    clearTimeout(timer);
    const left = id;
    [entry, id, isWritten] = [workspace.historyEntry, history.state?.id ?? newId(), true];
    const state = late.get(id) ?? (history.state?.fragment === location.hash && history.state);
    late.delete(id);
    if (!isDraft(state?.draft)) workspace.open(readLink(location.hash));
    else {
      const link = readLink(state.fragment.replace(/&unlinked=\w+/, ""));
      const problem = findProblem(state.problem);
      // Going back to another problem, or to a lesson, finds the input as it was last left.
      // A recorded run belongs to the input that it was shown on.
      const isAside =
        travelled &&
        (problem !== workspace.problem || link.lesson) &&
        !(state.options?.recorded && !state.loan);
      const draft = isAside ? undefined : state.draft;
      const settings = { ...link.settings, ...state.options };
      const { isOwn, loan } = state;
      // Forward must not undo what was done on an earlier entry since.
      const covered = id < left ? state.covered : null;
      workspace.open({ ...link, problem, draft, settings }, { isOwn, covered, loan, travelled });
    }
    if (!history.state?.id && workspace.display !== "embed") put({ ...history.state });
  }

  open(false);
  addEventListener("popstate", () => {
    if (!isWritten) keepLate();
    open(true);
  });
  if (workspace.display === "embed") return;

  // The entry that is about to be left must hold the latest text.
  workspace.beforeHistoryEntry = write;
  workspace.listeners.add(() => {
    eagerWrites = eagerWrites.filter((time) => time > Date.now() - WINDOW_MS);
    const eager = eagerWrites.length < MOST_EAGER_WRITES;
    const opens = entry !== workspace.historyEntry;
    const isShort = workspace.text.length < LONG_TEXT;
    if (isShort && (opens || (eager && eagerWrites.push(Date.now())))) return queueMicrotask(write);
    // The new entry is made at once, so that the old one cannot be given this text.
    if (opens) put({});
    writeSoon();
  });
  const stepChanged = changeDetector();
  // Each step of play would be another address in the browser's history.
  player.onFrame(() => {
    const { step, playing } = player.playback;
    if (playing || !stepChanged(step, player.levels)) return;
    restingStep = step;
    writeSoon();
  });
  // A phone may end a hidden tab with no further event.
  document.addEventListener("visibilitychange", () => workspace.flush());
  // A reload brings back the entry as it was when the reload began, whatever was written since.
  addEventListener("pagehide", () => {
    keepLate();
    save(LATE_KEY, [...late].slice(-MOST_LATE), "sessionStorage");
    late.delete(id);
  });
  addEventListener("pageshow", () => save(LATE_KEY, [], "sessionStorage"));
}
