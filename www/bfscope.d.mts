/** `[x]`, `[a, b, c]` or `[row, column, breaks]`. */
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
  reason?: "outside" | "seen" | "no-break" | "answer" | "empty" | "sum";
  output?: string;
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

declare global {
  interface HTMLElementTagNameMap {
    "bfscope-player": BfscopePlayer;
  }
  interface GlobalEventHandlersEventMap {
    "bfscope-step": CustomEvent<{ step: number; event: TraceEvent | null }>;
    "bfscope-error": CustomEvent<InputError>;
  }
}
