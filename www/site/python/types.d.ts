export type Item = number | string | boolean | null | Item[];
export interface RawStep {
  kind: "push" | "push-front" | "take";
  item: Item;
  line?: number;
  queue?: number;
}
export interface RawRun {
  steps: RawStep[];
  cut?: boolean;
  source?: string;
  printed?: string;
  ending?: "finished" | "crash" | "timeout";
}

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
  record: boolean;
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
