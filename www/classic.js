// dist/bfscope.js: the element, for a plain script tag.
import "./old-browser.js";
import wasm from "../build/player.wasm";
import { useInlineEngine } from "./engine/inline.js";
import { definePlayer } from "./player/element.js";
import "./whole-repertoire.js";

useInlineEngine(wasm);
definePlayer();
