// What the folder of a kind of space gives the site. An embedded player carries none of it.
import type { Problem } from "../catalogue.js";
import type { Request } from "../engine/options.js";
import type { Run } from "../engine/run.js";
import type { Words } from "../locales/site.js";
import type { Drag } from "../player/gestures.js";
import type { PlayerHandle } from "../player/handle.js";
import type { InputOption, InputOptions } from "../site/input-options.js";
import type { Draft } from "../site/stored/drafts.js";
import type { Search } from "../site/stored/lesson-file.js";
import type { Point, Scene } from "../views/scene.js";
import type { GraphRecipe } from "./graph/generators.js";
import type { Recipe } from "./grid/generators.js";

/** What a generator made an input from, in whichever kind of space. */
export type AnyRecipe = Recipe | GraphRecipe;

/** What an editor works with. */
export interface Bench {
  problem: Problem;
  /** The search being edited, with its input in the judge's form. */
  search: Search;
  player: PlayerHandle;
  t: Words;
  /** Changes the input, and any options given. It keeps the others, and what it was generated from. */
  edit: (text: string, options?: InputOptions) => void;
  /** Changes the input to one that has nothing to do with a generator. */
  rewrite: (text: string) => void;
  /** A drag that rewrites the input as it goes, and undoes as one. */
  drag: (follow: (point: Point) => void, text: () => string) => Drag;
  /** Changes options, and leaves the text as it was typed. */
  set: (options: InputOptions) => void;
  /** A drag that changes an option as it goes, and undoes as one. Null leaves it as it is. */
  dragOption: (name: InputOption, valueAt: (point: Point) => string | null) => Drag;
  /** Asks for the editor again, after a change that only it knows of. */
  refresh: () => void;
  /** Tells a screen reader. */
  say: (words: string) => void;
  showCursor: (state: number[]) => void;
}

export interface NumberField {
  id: string;
  label: string;
  value: number;
  least: number;
  most: number;
}

/** How an input is edited on the picture and in the toolbar. */
export interface Editor {
  numbers: (NumberField & { set: (value: number) => void })[];
  /** A field whose value is null is switched off. */
  texts?: { id: string; label: string; value: string | null; set: (value: string) => void }[];
  buttons?: { label: string; press: () => void; isOff?: boolean; isPressed?: boolean }[];
  /** How to edit, where that differs within a kind of space. */
  hint?: string;
  /** States to ring. */
  marks?: number[][];
  /** Why the last edit was refused. */
  fault?: string;
  grab: (point: Point) => Drag | null;
  tap?: (point: Point) => void;
  /** Tells whether it had a use for the key. An arrow comes with its rows down and columns right. */
  key: (key: string, arrow: number[]) => boolean;
}

export interface Generator {
  /** Its button, where that differs within a kind of space. */
  label?: string;
  /** The kinds of input to choose from, by id. */
  kinds?: Record<string, string>;
  /** The numbers to ask for, in rows. The seed joins the last row. */
  rows: (NumberField & { unusedBy?: string })[][];
  /** An input, or the words for why there can be none. A number that is unused is 0. */
  make: (numbers: Record<string, number>, kind: string) => Draft | string;
}

export interface Worksheet {
  /** The picture in black and white, filled in as far as a step. Step 0 leaves it blank. */
  picture: (run: Run, t: Words, step: number) => (Node | false)[];
  /** The input, in one line. */
  givens: (run: Run, t: Words) => string;
  /** Whether the picture has a place for each state's parent, so that the visits need none. */
  hasParents?: boolean;
  /** Whether the picture's own table is the whole answer, so that the sheet needs no line for one. */
  holdsAnswer?: (run: Run) => boolean;
  /** The heading and entries of a column for the wave. In a sweep it takes the place of the distance. */
  waveColumn?: (run: Run, t: Words) => [string, (wave: number) => string] | null;
  /** The class of the column of states. */
  stateColumn: "narrow" | "state";
  /** A small input. A worksheet's seed must give the same one in every release. */
  random: (problem: Problem, between: (least: number, most: number) => number) => Request;
  /** Whether a search shows what is particular to this space. */
  isTelling?: (run: Run) => boolean;
}

/** How an input that is too long to read travels in a link. */
export interface LinkForm<Own = Recipe> {
  parameter: string;
  /** Null if it takes more than `most` characters. */
  pack: (input: string, recipe: Own | undefined, most: number, problem: Problem) => string | null;
  unpack: (packed: string, problem: Problem) => Draft | "damaged" | "newer";
}

/** `site.js`. */
export interface SiteSpace<Own = Recipe> {
  editor: (bench: Bench) => Editor;
  /** Whether the picture shows the input only before the search, so that an edit must go there. */
  editsAtStart?: boolean;
  generator: (problem: Problem, t: Words) => Generator;
  /** The input that an example's recipe stands for. */
  fromRecipe?: (problem: Problem, recipe: Own) => Draft;
  worksheet: Worksheet;
  /** Draws a finished search for the gallery, where the view would not do without its text. */
  thumbnail?: (scene: Scene) => void;
  linkForm?: LinkForm<Own>;
  /** Whether the judge's form marks the start and the goal, so that an edit replaces those options. */
  marksEnds?: boolean;
  /** Whether a full stop can be the last character of an input. */
  mayEndInDot?: boolean;
  /** Whether the picture is too fine to show which states have been seen. */
  isTooFine?: (run: Run) => boolean;
}
