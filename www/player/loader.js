// Records an element's search into its player, and keeps the promises that wait for that.
/** @import { InputError } from "../engine/errors.js" */
/** @import { Request } from "../engine/options.js" */
/** @import { Player } from "./player.js" */
import { explained, sentenceFor } from "../engine/errors.js";
import { loadEngine } from "../engine/load.js";
import { unpackRecorded } from "../engine/recorded-data.js";
import { RecordedRun } from "../engine/recorded-run.js";
import { nextTask, Run } from "../engine/run.js";
import { finishInSlices } from "../slices.js";
import { spaceOf } from "../spaces/index.js";
import { rightVariantOf } from "../variants.js";
import { Deferred } from "./deferred.js";

const LONG_INPUT = 200_000;
/** Progress needs few frames, and each one delays the recording. */
const PROGRESS_MS = 250;
/** A search that is recorded within this time is drawn once, whole, with no flash of progress. */
const UNNOTICED_MS = 60;
/** More states than this take longer, so their first picture does not wait. */
const MOST_STATES_UNNOTICED = 2e6;

/** @param {Run} run */
function* headStart(run) {
  if (run.reachable > MOST_STATES_UNNOTICED) return;
  const deadline = performance.now() + UNNOTICED_MS;
  while (!run.complete && performance.now() < deadline) yield run.recordSlice();
}

export class Loader {
  /** Whether the present search has been asked for. */
  started = false;
  /** Counts the searches, so that a load can tell that it is stale. */
  version = 0;
  #ready = new Deferred();
  #drawn = new Deferred();
  #player;
  #onError;

  /** @param {Player} player @param {(error: InputError) => void} onError */
  constructor(player, onError) {
    this.#player = player;
    this.#onError = onError;
    player.onException = (thrown) => this.#fail(thrown);
    player.listeners.add(() => this.#afterFrame());
  }

  get ready() {
    return this.#ready.promise;
  }

  /** Resolves once that step, or a later request, is drawn. @param {number} step */
  seek(step) {
    if (this.#player.run) this.#drawn = this.#drawn.pending();
    this.#player.playback.seek(step);
    return this.#drawn.promise;
  }

  /** Drops the search. Whoever is waiting goes on to wait for the next. */
  forget() {
    this.version++;
    this.started = false;
    this.#renewPromises();
    this.#player.release();
  }

  /** Tells whoever is waiting that no search will come. */
  abort() {
    this.#reject(new DOMException("The player was removed.", "AbortError"));
  }

  /** @param {() => Request} getRequest */
  async start(getRequest) {
    if (this.started) return;
    this.started = true;
    const { version } = this;
    const isCurrent = () => version === this.version;
    try {
      // The wait also gathers attributes that are set together into one run.
      await loadEngine();
      if (isCurrent()) await this.#record(getRequest(), isCurrent);
    } catch (thrown) {
      if (isCurrent()) this.#fail(thrown);
    }
  }

  /** @param {Request} request @param {() => boolean} isCurrent */
  async #record(request, isCurrent) {
    const player = this.#player;
    const { playback } = player;
    const recorded = request.recorded ? await unpackRecorded(String(request.recorded)) : null;
    const isLong = (request.input?.length ?? 0) > LONG_INPUT;
    // Whoever gave a long input may have used up this task in reading it.
    if (isLong) await nextTask();
    if (!isCurrent()) return;
    const run = recorded ? new RecordedRun(request, recorded) : new Run(request);
    // How the input was read concerns the author of a figure, and not its reader.
    for (const notice of run.notices)
      console.info(`bfscope: ${sentenceFor(notice, player.look.language)}`);
    const { prepare } = spaceOf(run.problem);
    if (prepare) await prepare(run, () => !isCurrent());
    // Reading a long input has used up this task.
    if (isLong) await nextTask();
    await finishInSlices(headStart(run), () => !isCurrent());
    if (!isCurrent()) return run.free();
    // Shown at once, so that it is freed with the player even if its rival is refused.
    playback.run = run;
    const variant = recorded ? !recorded.names && rightVariantOf(run.problem) : request.compare;
    const rival = variant ? new Run({ ...request, variant }) : null;
    player.show(run, rival);
    playback.catchUp();
    rival?.recordSlice();
    let drawnAt = performance.now();
    await run.record(() => {
      const waited = playback.wanted !== null;
      playback.catchUp();
      if (waited && playback.wanted === null) return player.invalidate();
      if (!run.complete && performance.now() - drawnAt < PROGRESS_MS) return;
      drawnAt = performance.now();
      player.invalidate(true);
    });
    // `ready` need not wait for the browser's next frame.
    if (!run.freed && !rival) player.draw(true);
    await rival?.record();
    if (!rival || rival.freed) return;
    player.comparison?.settle();
    player.invalidate();
  }

  #afterFrame() {
    const { playback, run, comparison } = this.#player;
    if (playback.wanted !== null) return;
    this.#drawn.resolve();
    if (run?.complete && comparison?.settled !== false) this.#ready.resolve();
  }

  /** @param {unknown} thrown */
  #fail(thrown) {
    const error = explained(thrown);
    if (error.code === "unexpected") reportError(thrown);
    // A frame can fail long after `ready` has resolved.
    this.#renewPromises();
    this.#reject(error);
    this.#player.release();
    this.#player.fail(error);
    this.#onError(error);
  }

  #renewPromises() {
    this.#ready = this.#ready.pending();
    this.#drawn = this.#drawn.pending();
  }

  /** @param {Error} error */
  #reject(error) {
    this.#ready.reject(error);
    this.#drawn.reject(error);
  }
}
