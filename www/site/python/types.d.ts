import type { RawRun } from "../recorded/raw.js";

/** Why Python cannot start. "outdated" is an open page of an older release, which needs a reload. */
export type Reason = "file" | "offline" | "missing" | "outdated" | "memory" | "blocked";

/** In unpacked bytes. Once all have arrived, Python is starting. */
export interface Progress {
  loaded: number;
  total: number;
}

/** Pyodide's files by name. Not blobs, which WebKit cannot read in the sandbox. */
export type Files = Record<string, Uint8Array<ArrayBuffer>>;

export interface Job {
  program: string;
  input: string;
  seconds: number;
  /** How many pushes and takes to record. With none, the program is not rewritten. */
  mostSteps: number;
}

export interface Crash {
  /** "stack" is the browser's own limit on recursion through built-ins, which a judge may not have. */
  kind:
    | "syntax"
    | "missingFile"
    | "missingModule"
    | "memory"
    | "recursion"
    | "stack"
    | "exit"
    | "other";
  /** The missing file or module. */
  name: string;
  /** Such as "IndexError: list index out of range". */
  message: string;
  /** With the user's frames only. */
  traceback: string;
}

export interface Outcome {
  ending: "finished" | "crashed" | "timeout" | "flood";
  output: string;
  /** What the program itself wrote on standard error. */
  errors: string;
  milliseconds: number;
  /** The user's line, from 1, at which it crashed or was ended. */
  line: number | null;
  crash: Crash | null;
  recording: RawRun | null;
}
