import problemsEn from "../../build/words-en.js";
import problemsKo from "../../build/words-ko.js";
import { stringsWith } from "./index.js";

/** The player's words, with those of every problem. */
export const STRINGS = stringsWith(problemsEn, problemsKo);
