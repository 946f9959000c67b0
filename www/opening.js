// What the site does while its second script is on the way: it starts the engine, and on a first
// visit it draws the sample. Only the rest of the site knows what a link or saved work should show.
import wasm from "../build/site.wasm";
import { useInlineEngine } from "./engine/inline.js";
import { loadEngine } from "./engine/load.js";
import { pickLanguage } from "./locales/index.js";
import { definePlayer } from "./player/element.js";
import { PlayerHandle } from "./player/handle.js";
import { hasSaved } from "./site/stored/storage.js";
import { themeSheet } from "./views/palette.js";

useInlineEngine(wasm);
// The player tries again, and shows the failure.
loadEngine().catch(() => {});
document.adoptedStyleSheets = [themeSheet()];
if (!location.hash && !hasSaved()) {
  const page = document.documentElement;
  page.lang = pickLanguage();
  page.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  definePlayer();
  const element = document.querySelector("bfscope-player");
  if (element) new PlayerHandle(element).present({ scrolls: true });
}
