// The script of a figure saved as one HTML file. Unlike bfscope.js, it shares the site's wasm.
import wasm from "../build/site.wasm";
import { useInlineEngine } from "./engine/inline.js";
import { definePlayer } from "./player/element.js";
import "./whole-repertoire.js";

useInlineEngine(wasm);
definePlayer();
