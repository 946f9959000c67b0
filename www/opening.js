// What the site does while its other scripts are on the way: it starts the engine, and on a first
// visit it draws the sample. Only the rest of the site knows what a link or saved work should show.
import en from "../build/words-first-en.js";
import ko from "../build/words-first-ko.js";
import { unpackWasm } from "./engine/inline.js";
import { loadEngine, setEngineSource } from "./engine/load.js";
import { pickLanguage, stringsWith } from "./locales/index.js";
import { definePlayer } from "./player/element.js";
import { PlayerHandle } from "./player/handle.js";
import { stock } from "./repertoire.js";
import { hasSaved } from "./site/stored/storage.js";
import { line } from "./spaces/line/index.js";
import { themeSheet } from "./views/palette.js";

setEngineSource(async () => unpackWasm((await loadEntry("engine")).wasm));
// The player tries again, and shows the failure.
loadEngine().catch(() => {});
document.adoptedStyleSheets = [themeSheet()];
if (location.hash || hasSaved()) loadEntry("site");
else {
  // Asked for now, the rest would take half of a slow link from the engine.
  const loadRest = () => loadEntry("site");
  loadEntry("engine").then(loadRest, loadRest);
  stock({ spaces: { line }, strings: stringsWith(en, ko) });
  const page = document.documentElement;
  page.lang = pickLanguage();
  page.dataset.theme = matchMedia("(prefers-color-scheme: dark)").matches ? "dark" : "light";
  definePlayer();
  const element = document.querySelector("bfscope-player");
  if (element) new PlayerHandle(element).present({ scrolls: true });
}
