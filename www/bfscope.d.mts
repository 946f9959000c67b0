/** `[x]`, `[a, b, c]`, `[row, column]` or `[row, column, breaks]`. */
export type State = number[];

/** One step, as `bfscope trace` prints it. */
export interface TraceEvent {
  step: number;
  kind: "enqueue" | "visit" | "count" | "relax" | "skip" | "backtrack" | "path" | "done";
  state?: State;
  from?: State | null;
  old?: number;
  value?: number;
  end?: "front" | "back";
  reason?: "outside" | "seen" | "no-break" | "answer" | "empty" | "sum" | "stopped";
  /** Null if the search was stopped. */
  output?: string | null;
}

/** Why an input was refused. `message` is in English. */
export interface InputError extends Error {
  code: string;
  line: number | null;
  column: number | null;
}

export interface BfscopePlayer extends HTMLElement {
  /** Resolves once the current input is recorded and drawn; rejects with its `InputError`. */
  readonly ready: Promise<void>;
  /** The number of events recorded so far. */
  readonly length: number;
  readonly step: number;
  /** Null at step 0. */
  readonly event: TraceEvent | null;
  /** What `bfscope solve` prints; null until the recording is complete. */
  readonly output: string | null;
  /** Resolves once that step, or a later request, is drawn. */
  seek(step: number): Promise<void>;
  play(): void;
  pause(): void;
}

export interface Options {
  until?: "answer" | "empty";
  max?: number;
  breaks?: number;
  variant?: string;
}

export interface Known {
  status: "waiting" | "current" | "visited";
  /** The time, distance or depth. */
  value: number;
  /** In `line-count`, the number of shortest routes. */
  count: number | null;
  predecessor: State | null;
}

/** A finished search. Steps are clamped to its length. */
export interface Trace {
  readonly length: number;
  readonly output: string | null;
  /** Null at step 0. */
  event(step: number): TraceEvent | null;
  /** The queue or deque from the front, or the stack from the bottom. */
  frontier(step: number): State[];
  /** Null for a state that had not been reached. */
  known(step: number, state: State): Known | null;
  /** Gives its memory back at once, without waiting for the collector. */
  free(): void;
}

/** Runs a search, given by id or number. Rejects with an `InputError`. */
export function record(problem: string | number, input: string, options?: Options): Promise<Trace>;

declare global {
  interface HTMLElementTagNameMap {
    "bfscope-player": BfscopePlayer;
  }
  interface GlobalEventHandlersEventMap {
    "bfscope-step": CustomEvent<{ step: number; event: TraceEvent | null }>;
    "bfscope-error": CustomEvent<InputError>;
  }
}
