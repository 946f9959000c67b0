// The script behind "Why wrong?", which the site fetches on first use. It has a wasm of its own,
// since the site's leaves out what only the doctor needs.
import init from "../build/doctor/bfscope.js";
import wasm from "../build/doctor.wasm";
import { unpackWasm } from "./engine/inline.js";
import css from "./site/doctor/doctor.css";

export { openDoctor } from "./site/doctor/dialog.js";
export * as recorded from "./site/recorded/index.js";

const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets = [...document.adoptedStyleSheets, sheet];

/** Starts the wasm. The other exports work once this has resolved. */
export const start = async () => init({ module_or_path: await unpackWasm(wasm) });
