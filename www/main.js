// The site: a header and an address bar around one player. It runs after opening.js.

import { changeDetector } from "./changes.js";
import { replaceKeepingFocus } from "./dom.js";
import { definePlayer } from "./player/element.js";
import { PlayerHandle } from "./player/handle.js";
import { ActivityHost } from "./site/activity-host.js";
import { searchTitle } from "./site/depth-first.js";
import { drivePlayer } from "./site/drive-player.js";
import { acceptDrops } from "./site/drop.js";
import { showExceptions } from "./site/exceptions.js";
import { playOnFirstVisit } from "./site/first-visit.js";
import { header } from "./site/header.js";
import { watchPageKeys } from "./site/keys.js";
import { keepOffline } from "./site/offline.js";
import { keepAddress } from "./site/stored/address.js";
import { Workspace } from "./site/workspace.js";
import "./whole-repertoire.js";

showExceptions();
definePlayer();
const [pageHeader, element] = /** @type {Element[]} */ (
  ["header", "bfscope-player"].map((tag) => document.querySelector(tag))
);
const player = new PlayerHandle(element);
const workspace = new Workspace();
const renderPlayer = drivePlayer(workspace, player);
const host = new ActivityHost(workspace, player);
const headerChanged = changeDetector();
/** @type {ReturnType<typeof header> | undefined} */
let bar;

function render() {
  const { t, language, problem, activity, display, error, fault } = workspace;
  host.closeEnded();
  renderPlayer();
  const page = document.documentElement;
  Object.assign(page.dataset, { theme: player.look.theme, activity: activity.kind, display });
  page.classList.toggle("faulty", Boolean(error || fault));
  if (headerChanged(language, problem)) {
    bar?.close();
    bar = header(workspace, player, host.lessonActions);
    replaceKeepingFocus(pageHeader, ...bar.elements);
    page.lang = language;
  }
  document.title = `${searchTitle(problem, workspace.shown, t)} · bfscope`;
  bar?.render();
  host.render();
}

workspace.listeners.add(render);
player.onFrame(() => bar?.afterFrame());
player.present({
  ownsWheel: () =>
    workspace.display !== "embed" && document.documentElement.scrollHeight <= innerHeight,
});
matchMedia("(prefers-color-scheme: dark)").addEventListener("change", render);
// The player takes what the header leaves of the first screen.
new ResizeObserver(([{ borderBoxSize }]) => {
  const height = `${borderBoxSize[0].blockSize}px`;
  element.parentElement?.style.setProperty("--header-height", height);
}).observe(pageHeader);
watchPageKeys(workspace, player);
playOnFirstVisit(workspace, player);
keepAddress(workspace, player);
if (workspace.display !== "embed") {
  acceptDrops(workspace, player);
  keepOffline(workspace);
}
render();
