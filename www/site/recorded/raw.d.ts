/** Tuples and lists are nested as they were. Anything else is a short text. */
export type Item = number | string | boolean | null | Item[];

export interface RawStep {
  kind: "push" | "push-front" | "take";
  item: Item;
  /** The source line, from 1. */
  line?: number;
  /** Which queue, from 0. */
  queue?: number;
  /** For the push of a recursive call, the step that took its caller, from 1. It is 0 for an outermost call. */
  from?: number;
}

/** What a program did with its queues, before anything is made of it. */
export interface RawRun {
  steps: RawStep[];
  /** Whether the program went on past the last step. */
  cut?: boolean;
  source?: string;
  /** Its standard output, if that is known. */
  printed?: string;
  ending?: "finished" | "crash" | "timeout";
  /** The line at which it crashed or was ended. */
  endLine?: number | null;
  /** The same program's steps on the problem's `witnessOf` input, which help to tell what its numbers mean. */
  witness?: RawStep[];
}
