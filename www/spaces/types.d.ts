// What the folder of a kind of space gives the rest of the page, which never asks which kind it has.
import type { Move, Problem } from "../catalogue.js";
import type { Facts, Run } from "../engine/run.js";
import type { Strings } from "../locales/index.js";
import type { CodeLanguage } from "../panels/listing.js";
import type { Slots } from "../panels/notation.js";
import type { Details } from "../panels/story.js";
import type { Point, Scene, View } from "../views/scene.js";

type Frame = Pick<Scene, "run" | "at" | "t">;

/** The listings' variables, by name. One that is false or undefined is left out. */
export type Variables = [name: string, value: string | number | null | undefined | false][];

/** The program's arrays side by side, with a row for each state. */
export interface ListTable {
  layout: "list";
  corner: string;
  /** Each column's heading and entry, where they are not the listing's `time` and second array. */
  columns?: (frame: Frame) => [heading: string, entry: (facts: Facts) => string][];
}

/** One array, with a row and a column for each of the space's. */
export interface PlaneTable {
  layout: "plane";
  corner: string;
  /** The array's name, without the index of a layer. */
  array: string;
  /** What the array holds for a state that has been reached. */
  entry: (facts: Pick<Facts, "value" | "wave">, run: Run) => string | number;
  /** What stands for a wall. */
  wall?: string;
}

/** For each of the usual marks, those that the legend lists: a class and a name. Several are one for each wave. */
export type Marks = Record<string, [mark: string, name: string][]>;

/** `listing.js`: what the listings take from a search. */
export interface Listing {
  /** Unless `whole`, only the slots of the lines that the panel shows are needed, and quickly. */
  slots: (run: Run, code: CodeLanguage, whole: boolean) => Slots;
  /** The search's input in the form that its program reads. */
  input: (run: Run) => string | undefined;
}

/** New values for attributes of the search, such as `input`. Null removes one. */
export type Changes = Record<string, string | null>;

/** A press on an editable picture. Its run is freed by the first edit, but its view stays. */
export interface Press {
  run: Run;
  view: View;
  /** Null for a key. */
  point: Point | null;
  /** The state under it. */
  state: number | null;
  /** By how many pixels it may miss a piece. */
  reach: number;
}

/** What a press has taken hold of. One is made whenever the mouse moves, so it must be cheap. */
export interface Grip {
  /** A piece is dragged, by a finger too. Anything else is painted, by a mouse or a tap. */
  isPiece: boolean;
  /** Follows the pointer, or with no point the keys' cursor. Null changes nothing. */
  moveTo: (point: Point | null, state: number | null) => Changes | null;
  /** Hands on to the search that it has made what the text cannot say. */
  bequeath?: (run: Run) => void;
}

/** `index.js`: what a player needs. */
export interface Space {
  View: new () => View;
  /** Slow work for the first picture, which is done in slices before the search is shown. */
  prepare?: (run: Run, isAbandoned: () => boolean) => Promise<void>;
  /** How a reader edits the input on the picture. */
  grip?: (press: Press) => Grip | null;
  table: ListTable | PlaneTable | ((problem: Problem) => PlaneTable);
  hasWalls: boolean;
  /** The marks that differ from the usual ones. */
  marks?: (problem: Problem, t: Strings) => Marks;
  /** The narrowest that a state can be written. */
  shortestName: string;
  /** What stands before a state's value where the two are written together. */
  valuePrefix: string;
  /** The part of a state by which a sentence names it. */
  spoken: (state: number[]) => number[];
  /** What this space's sentences quote, besides what all may. */
  details: (frame: Frame, state: number[] | undefined) => Partial<Details>;
  /** A move, named by where it leads. A graph's moves have nothing else to them, and so no `move`. */
  moveName: (move: Move, from: number[], to: number[], t: Strings, run: Run) => string;
  /** The variables while a state is visited, and while a move to `next` is tried. */
  variables: (frame: Frame, now: number[], next: number[] | undefined) => Variables;
  /** The variables that the program read from its input, and those of a source as it is queued. */
  inputVariables: (run: Run, source?: number[]) => Variables;
  listing?: Listing;
  /** Why the listing would not read this input, if it would not. */
  listingNote?: (run: Run, t: Strings) => string;
  /** The state that lies so many rows, columns and layers away in the picture. It may not exist. */
  beside: (state: number[], shift: number[]) => number[];
}
