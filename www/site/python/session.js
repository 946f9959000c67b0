// One sandbox with Python in it, from its start until it is closed.
import built from "../../../build/python.json";
import { PythonUnavailable } from "./download.js";
import { MOST_SENT } from "./recording.js";
import { openSandbox } from "./sandbox.js";

/** @import { Files, Job } from "./types.js" */
/** @typedef {{ result: unknown, steps: unknown[] }} Answer */

/** How long after its time limit a run that has not ended itself costs the sandbox. */
const GRACE_MS = 2000;
/** The same after Stop, when the user is waiting for the next run. */
const STOP_GRACE_MS = 500;
const START_MS = 120_000;

export class Session {
  isOpen = true;
  #sandbox;
  /** @type {(message: any) => void} */
  #hear = () => {};
  #timer = 0;

  /** @param {Files} files */
  constructor(files) {
    const parts = { files, lock: built.lock, harness: built.harness };
    this.#sandbox = openSandbox(built.worker, parts, (failure) => this.#hear({ failure }));
    this.#sandbox.port.onmessage = ({ data }) => this.#hear(Object(data));
    /** @type {Promise<void>} */
    this.started = new Promise((resolve, reject) => {
      this.#failIn(START_MS);
      this.#hear = ({ failure }) => {
        clearTimeout(this.#timer);
        if (failure === undefined) return resolve();
        this.#close();
        const reason = /memory|alloc/i.test(failure) ? "memory" : "blocked";
        reject(new PythonUnavailable(reason, failure));
      };
    });
  }

  #close() {
    this.isOpen = false;
    this.#sandbox.close();
  }

  /** @param {number} milliseconds */
  #failIn(milliseconds) {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#hear({ failure: "", late: true }), milliseconds);
  }

  /** Always resolves, and by then the session is free or closed. @param {Job} job @param {AbortSignal} [signal] @returns {Promise<Answer>} */
  run(job, signal) {
    return new Promise((resolve) => {
      /** @type {unknown[]} */
      const steps = [];
      let hasBegun = false;
      const hurry = () => this.#failIn(STOP_GRACE_MS);
      /** @param {unknown} result */
      const finish = (result) => {
        clearTimeout(this.#timer);
        signal?.removeEventListener("abort", hurry);
        this.#hear = () => {};
        resolve({ result: Object(result), steps });
      };
      this.#hear = ({ begun, step, result, failure, late }) => {
        if (result) finish(result);
        else if (step && steps.length < MOST_SENT) steps.push(step);
        else if (begun && !hasBegun) {
          hasBegun = true;
          if (!signal?.aborted) this.#failIn(job.seconds * 1000 + GRACE_MS);
        } else {
          this.#close();
          const report = JSON.stringify({ interrupted: late, crash: { message: failure } });
          finish({ report, milliseconds: job.seconds * 1000 });
        }
      };
      signal?.addEventListener("abort", hurry);
      this.#failIn(START_MS);
      this.#sandbox.port.postMessage(job);
    });
  }
}
