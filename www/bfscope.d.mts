/** `[x]`, `[a, b, c]`, `[row, column]`, `[row, column, breaks]`, or `[i]` for a graph's vertex `i`. */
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
  reason?: "outside" | "seen" | "no-break" | "wall" | "answer" | "empty" | "sum" | "stopped";
  /** Null if the search was stopped. */
  output?: string | null;
}

/** Why an input was refused; or, with the code `unexpected`, a bug. `message` is in English. */
export interface InputError extends Error {
  code: string;
  line: number | null;
  column: number | null;
}

/** What these may be set to. They always read back as text. */
interface Given {
  problem: string | number | null;
  /** An array is written as JSON. */
  input: string | readonly unknown[] | null;
  panels: string | readonly string[] | null;
  show: string | readonly string[] | null;
}

/** Each reflects the attribute of its name, and is null where that is absent. */
interface Reflected {
  get problem(): string | null;
  set problem(value: Given["problem"]);
  get input(): string | null;
  set input(value: Given["input"]);
  until: "answer" | "empty" | null;
  max: number | null;
  breaks: number | null;
  legend: string | null;
  variant: string | null;
  moves: string | null;
  start: string | null;
  goal: string | null;
  directed: boolean;
  order: "input" | "sorted" | null;
  format: "auto" | "edges" | "adjacency" | "matrix" | null;
  compare: string | null;
  /** A program's own run, as the site's Share dialog writes it. */
  recorded: string | null;
  positions: string | null;
  levels: boolean;
  from: number | null;
  to: number | null;
  autoplay: boolean;
  loop: boolean;
  speed: number | null;
  unit: "event" | "visit" | "level" | null;
  theme: "light" | "dark" | "auto" | null;
  code: "java" | "python" | "cpp" | null;
  get panels(): string | null;
  set panels(value: Given["panels"]);
  /** Any of `numbers arrows contours tree axes table legend totals`. Null leaves the choice to the picture. */
  get show(): string | null;
  set show(value: Given["show"]);
  bare: boolean;
  caption: string | null;
  editable: boolean;
}

export interface BfscopePlayer extends HTMLElement, Reflected {
  /**
   * Resolves once the current input is recorded and drawn. Rejects with its `InputError`, or with
   * an `AbortError` if the player is removed first.
   */
  readonly ready: Promise<void>;
  /** The number of events recorded so far. */
  readonly length: number;
  /** The current step. Setting it sets the attribute, which goes to that step. */
  step: number;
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
  /** What the symbols of a grid mean, such as `1=open 0=wall`. */
  legend?: string;
  variant?: string;
  /** `4`, `8`, `knight` or offsets on a grid; moves such as `-1 +1 *2` on the line. */
  moves?: string | number;
  /** A cell as `row,column`, or a vertex's name. */
  start?: string | number;
  goal?: string | number;
  directed?: boolean;
  order?: "input" | "sorted";
  format?: "auto" | "edges" | "adjacency" | "matrix";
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
  /** A graph's vertices, in the order that states number them. Null for any other problem. */
  readonly names: string[] | null;
  /** Null at step 0. */
  event(step: number): TraceEvent | null;
  /** The queue or deque from the front, or the stack from the bottom. */
  frontier(step: number): State[];
  /** Null for a state that had not been reached. */
  known(step: number, state: State): Known | null;
  /** Gives its memory back at once, without waiting for the collector. */
  free(): void;
}

/** Runs a search, given by id or number. Rejects with an `InputError`, or a `TypeError` for a wrong argument. */
export function record(problem: string | number, input: string, options?: Options): Promise<Trace>;

declare global {
  interface HTMLElementTagNameMap {
    "bfscope-player": BfscopePlayer;
  }
  interface GlobalEventHandlersEventMap {
    "bfscope-step": CustomEvent<{ step: number; event: TraceEvent | null }>;
    /** A reader has edited or reset an `editable` picture. Only a graph has `positions`. */
    "bfscope-input": CustomEvent<{ input: string; positions: string | null }>;
    "bfscope-error": CustomEvent<InputError>;
  }
}

/** In a template, a number may be written as text. */
type Attributes = {
  [Name in keyof Reflected]?: Reflected[Name] | (number extends Reflected[Name] ? string : never);
};
type Props = Omit<Attributes, keyof Given> & Partial<Given> & { step?: string | number | null };
type Listener<Type extends keyof GlobalEventHandlersEventMap> = (
  event: GlobalEventHandlersEventMap[Type],
) => void;

// React and Vue are optional. Where one is not installed, the lines that name it are passed over.

interface ReactElements {
  // @ts-ignore
  "bfscope-player": import("react").DetailedHTMLProps<ReactAttributes, BfscopePlayer>;
}
// @ts-ignore
type ReactAttributes = import("react").HTMLAttributes<BfscopePlayer> &
  Props & {
    "onbfscope-step"?: Listener<"bfscope-step">;
    "onbfscope-input"?: Listener<"bfscope-input">;
    "onbfscope-error"?: Listener<"bfscope-error">;
  };

// @ts-ignore
declare module "react" {
  namespace JSX {
    interface IntrinsicElements extends ReactElements {}
  }
}

// @ts-ignore
type VueAttributes = import("vue").HTMLAttributes &
  Props & {
    onBfscopeStep?: Listener<"bfscope-step">;
    onBfscopeInput?: Listener<"bfscope-input">;
    onBfscopeError?: Listener<"bfscope-error">;
  };

interface VueElements {
  "bfscope-player": new () => BfscopePlayer & { $props: VueAttributes };
}

declare module "vue" {
  interface GlobalComponents extends VueElements {}
}
