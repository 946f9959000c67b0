// The script of a lesson saved as one HTML file: the player, the lesson's card and the projector.
import wasm from "../build/site.wasm";
import { assign, button, h } from "./dom.js";
import { useInlineEngine } from "./engine/inline.js";
import { pickLanguage } from "./locales/index.js";
import { wordsIn } from "./locales/site.js";
import { DEFAULT_PANELS, definePlayer } from "./player/element.js";
import { PlayerHandle } from "./player/handle.js";
import { placeOf } from "./site/lesson/progress.js";
import { Walk } from "./site/lesson/walk.js";
import { Projector, toggleFullscreen } from "./site/projector/projector.js";
import { progressIn } from "./site/stored/answers.js";
import { lessonFrom } from "./site/stored/lesson-file.js";
import { packLesson } from "./site/stored/packed-lesson.js";
import css from "./style.css";
import { themeSheet } from "./views/palette.js";
import "./whole-repertoire.js";

useInlineEngine(wasm);
definePlayer();
const sheet = new CSSStyleSheet();
sheet.replaceSync(css);
document.adoptedStyleSheets = [themeSheet(), sheet];

const page = document.documentElement;
const bar = h("header");
const [element] = document.getElementsByTagName("bfscope-player");
const player = new PlayerHandle(element);
const stage = {
  player,
  get reader() {
    const language = pickLanguage(page.lang);
    return /** @type {const} */ ({ language, t: wordsIn(language) });
  },
};
const lesson = lessonFrom(JSON.parse(document.getElementById("lesson-file")?.textContent ?? ""));
const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (
  performance.getEntriesByType("navigation")
);
const stored = progressIn(lesson);
const progress = arrival?.type === "navigate" ? { stop: 0, answers: new Map() } : stored.read();
const walk = new Walk(stage, lesson, progress, {
  progressed() {
    stored.keep(progress);
    assign(element, placeOf(lesson, progress).search);
    projector?.render();
  },
});
/** @type {Projector | null} */
let projector = null;

function leaveProjector() {
  projector?.close();
  projector = null;
  render();
}

async function project() {
  toggleFullscreen(true);
  const packed = await packLesson(lesson);
  projector ??= new Projector(stage, {
    walk: () => walk,
    title: () => walk.title,
    parameters: () => ({ lesson: packed, stop: walk.index + 1, lang: page.lang }),
    leave: leaveProjector,
  });
  bar.after(projector.element);
  render();
}

function switchLanguage() {
  page.lang = page.lang === "ko" ? "en" : "ko";
  render();
}

function render() {
  const { t, language } = stage.reader;
  assign(element, { lang: language, panels: projector ? "queue" : DEFAULT_PANELS });
  page.dataset.theme = player.look.theme;
  bar.replaceChildren(
    h("h1", {}, "bfscope"),
    h(
      "div",
      { class: "actions" },
      button(t.projector.title, project),
      button(t.otherLanguage, switchLanguage),
    ),
  );
  walk.render();
  projector?.render();
}

page.dataset.activity = "lesson";
document.body.append(bar, h("main", {}, element, walk.card.element));
document.addEventListener("keydown", (event) => player.handleKey(event));
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);
render();
walk.go(progress.stop);
