// Importing this lets players show every problem.
import listings from "../build/listings.json" with { type: "json" };
import { STRINGS } from "./locales/all.js";
import { stock } from "./repertoire.js";
import { SPACES } from "./spaces/all.js";

stock({ spaces: SPACES, strings: STRINGS, listings });
