// What the scripts in a problem's folder export. The folder is described in docs/problems.md.
import type { Details } from "../www/panels/story.js";
import type { Parting } from "../www/player/comparison.js";
import type { InputOptions } from "../www/site/input-options.js";
import type { AnyRecipe } from "../www/spaces/site-types.js";

export type Sentence = (details: Details) => string;

/** The narration, by the kinds of step that `www/panels/story.js` tells apart. */
export type Story = Record<string, Sentence>;

export interface VariantWords {
  name: string;
  /** Why this search and the right one part, if there is a step at which they do. */
  parting?: (details: Parting) => string;
  /** The sentences that differ from the problem's. */
  story?: Story;
}

/** `en.js` and `ko.js`: the words that the player needs. */
export interface ProblemWords {
  title: string;
  statement: string;
  idea: string;
  /** The answer in words, given the first numbers of the output and the details of the last step. */
  answer: (output: number[], details: Details) => string;
  /** What the numbers in the picture are, where they are not the states' values. */
  caption?: string;
  /** For the Why panel: which source's wave a state is in. */
  belongs?: (label: string, source: string) => string;
  /** What a state's value measures. This and the next three default to the words of the space. */
  measure?: string;
  /** How to read the picture. */
  reading?: string;
  /** How a state is written. */
  stateForm?: string;
  /** What the legend says instead, while the tree is drawn. */
  treeKey?: string;
  story?: Story;
  /** A variant's words hold for the later problems too, until another folder has its own. */
  variants?: Record<string, VariantWords>;
  /** For each preset of this problem, the words that differ. */
  presets?: Record<string, Partial<ProblemWords>>;
}

export interface VariantSiteWords {
  /** What the variant does differently, and what comes of it. */
  explanation: string;
}

/** `site-en.js` and `site-ko.js`: the words that an embedded player does not carry. */
export interface SiteWords {
  /** Its name in the gallery, where its title is a judge's and does not tell the idea. */
  topic?: string;
  /** Other words by which the gallery's search finds it. */
  keywords?: string;
  /** The form of the input, which an empty input box shows. */
  form: string;
  /** How to carry out the search by hand, for a worksheet. */
  rules: string;
  /** For Predict: the rule that orders a depth-first search's moves. Without it, they are listed. */
  moveOrder?: string;
  variants?: Record<string, VariantSiteWords>;
  presets?: Record<string, Partial<SiteWords>>;
}

/** An input is its text, or the recipe from which its space generates it. */
export interface Example {
  name: { en: string; ko: string };
  input: string | AnyRecipe;
  /** Written as in a link, such as `{ moves: "knight" }` or `{ directed: "1" }`. */
  options?: InputOptions;
}

export interface ExampleSet {
  /** The menu lists these between the engine's sample and the largest input. */
  named?: Record<string, Example>;
  largest?: string | AnyRecipe;
}

/** `examples.js`. */
export interface Examples extends Required<ExampleSet> {
  /** A preset offers its sample and these, in its own form, and none of its problem's. */
  presets?: Record<string, ExampleSet>;
}
