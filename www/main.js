// The site: a header and an address bar around one player.
import wasm from "../build/site.wasm";
import { useInlineEngine } from "./engine/inline.js";
import { definePlayer, players } from "./player/element.js";
import { handleKey } from "./player/keys.js";
import { Activities } from "./site/activities.js";
import { drivePlayer } from "./site/drive-player.js";
import { acceptDrops } from "./site/drop.js";
import { showExceptions } from "./site/exceptions.js";
import { header } from "./site/header.js";
import { keepOffline } from "./site/offline.js";
import { keepAddress } from "./site/stored/address.js";
import { Workspace } from "./site/workspace.js";
import { themeSheet } from "./views/palette.js";

showExceptions();
useInlineEngine(wasm);
definePlayer();
document.adoptedStyleSheets = [themeSheet()];
const element = /** @type {import("./bfscope.d.mts").BfscopePlayer} */ (
  document.querySelector("bfscope-player")
);
const player = /** @type {import("./player/player.js").Player} */ (players.get(element));
const workspace = new Workspace();
const renderPlayer = drivePlayer(workspace, element, player);
const activities = new Activities(workspace, { element, player, reader: workspace });
let built = "";
let bar = header(workspace, player, activities.lessonActions);

function render() {
  const { t, language, problem, mode, lesson, error, linkFault, lessonFault } = workspace;
  activities.retire();
  renderPlayer();
  const page = document.documentElement;
  Object.assign(page.dataset, { theme: player.look.theme, mode: mode ?? "" });
  page.classList.toggle("faulty", Boolean(error || linkFault || lessonFault));
  page.classList.toggle("in-lesson", Boolean(lesson));
  if (built !== language + problem.id) {
    built = language + problem.id;
    bar = header(workspace, player, activities.lessonActions);
    const focused = document.activeElement?.id;
    document.querySelector("header")?.replaceChildren(...bar.elements);
    if (focused) document.getElementById(focused)?.focus();
    page.lang = language;
    document.title = `${t.problems[problem.id].title} · bfscope`;
  }
  bar.render();
  activities.render();
}

/** @param {KeyboardEvent} event */
function onKey(event) {
  const [target] = event.composedPath();
  const undoes = (event.ctrlKey || event.metaKey) && ["KeyZ", "KeyY"].includes(event.code);
  const hasOwnUndo =
    target instanceof Element &&
    target.matches("dialog *, .card *, input:not([type=range], [type=number])");
  if (!undoes || hasOwnUndo || workspace.lesson) return handleKey(player, event);
  event.preventDefault();
  workspace.travel(event.shiftKey || event.code === "KeyY");
}

workspace.listeners.add(render);
player.listeners.add(() => bar.afterFrame());
player.ownsWheel = () =>
  workspace.mode !== "embed" && document.documentElement.scrollHeight <= innerHeight;
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);
document.addEventListener("keydown", onKey);
keepAddress(workspace, player);
if (workspace.mode !== "embed") {
  acceptDrops(workspace);
  keepOffline(workspace);
}
render();
