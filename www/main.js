import "./engine/inline.js";
import { definePlayer, players } from "./player/element.js";
import { handleKey } from "./player/keys.js";
import { header } from "./site/header.js";
import { Workspace } from "./site/workspace.js";
import { themeSheet } from "./views/palette.js";

definePlayer();
document.adoptedStyleSheets = [themeSheet()];
const element = /** @type {HTMLElement} */ (document.querySelector("bfscope-player"));
const player = /** @type {import("./player/player.js").Player} */ (players.get(element));
const workspace = new Workspace();
player.ownsWheel = () => document.documentElement.scrollHeight <= innerHeight;
document.addEventListener("keydown", (event) => handleKey(player, event));

let built = "";
let bar = header(workspace);

function renderHeader() {
  const { t, settings, problem } = workspace;
  if (built !== settings.lang + problem.id) {
    built = settings.lang + problem.id;
    bar = header(workspace);
    const focused = document.activeElement?.id ?? "";
    document.querySelector("header")?.replaceChildren(...bar.elements);
    if (focused) document.getElementById(focused)?.focus();
    document.title = `${t.problems[problem.id].title} · bfscope`;
  }
  bar.render();
}

function renderPlayer() {
  const { settings, problem, error, request } = workspace;
  // Bad input leaves the last good picture in place, if that is of the same problem.
  const otherProblem = element.getAttribute("problem") !== problem.id;
  const fallback = otherProblem && { ...request, input: problem.sample, max: "" };
  const attributes = {
    lang: settings.lang,
    theme: settings.theme,
    ...(error ? fallback : request),
  };
  for (const [name, value] of Object.entries(attributes)) element.setAttribute(name, value);
  document.documentElement.lang = settings.lang;
  document.documentElement.dataset.theme = player.look.theme;
}

workspace.listeners.add(renderHeader).add(renderPlayer);
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", renderPlayer);
renderHeader();
renderPlayer();
workspace.update({});
