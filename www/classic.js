// dist/bfscope.js: the element, for a plain script tag.
import "./engine/inline.js";
import { definePlayer } from "./player/element.js";

definePlayer();
