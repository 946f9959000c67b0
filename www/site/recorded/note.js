// What the page says above a recorded run. The rest of this folder is fetched with "Why wrong?".
import { changeDetector } from "../../changes.js";
import { h, linkButton } from "../../dom.js";
import { isLog } from "../../engine/recorded-data.js";
import { loadDoctor } from "../load-doctor.js";

/** @import { PlayerHandle } from "../../player/handle.js" */
/** @import { Workspace } from "../workspace.js" */

/** @param {Workspace} workspace @param {PlayerHandle} player */
export function aboutRecorded(workspace, player) {
  if (!workspace.shown.recorded || workspace.display === "embed") return [];
  const { t } = workspace;
  const { recorded } = player.run ?? {};
  const close = linkButton(t.close, () => workspace.stopComparing());
  close.title = close.ariaLabel = t.recordedRun.close;
  if (!recorded) return [close];
  const { roles, base } = recorded.reading;
  /** @type {Record<string, string>} */
  const names = t.recordedRun.roles;
  const conclusion = t.recordedRun.readAs(
    roles.map((role) => names[role] ?? names.nothing),
    roles.some((role) => ["row", "cell"].includes(role)) || (roles.includes("vertex") && !base)
      ? base
      : null,
  );
  const change = async () =>
    (await loadDoctor(workspace))?.recorded.openReading({ workspace, player }, recorded);
  const cut = recorded.cut ? ` ${t.recorded.cut(recorded.steps.length)}` : "";
  const { ending, endLine } = recorded;
  const end = endLine ? ` ${t.recordedRun.endedAt(Number(endLine), ending === "crash")}` : "";
  const told = (recorded.names ? t.recordedRun.asGraph : conclusion) + cut + end;
  const changer = !recorded.names && linkButton(t.recordedRun.change, change);
  return [h("div", { id: "reading" }, h("span", {}, told), changer, close)];
}

/** A link from the command line has a log as it was printed. @param {Workspace} workspace @param {PlayerHandle} player @returns {() => void} To call after each change. */
export function logOpener(workspace, player) {
  const changed = changeDetector();
  return async () => {
    const { recorded } = workspace.ownSearch;
    if (changed(recorded) && isLog(recorded))
      (await loadDoctor(workspace))?.recorded.openLog({ workspace, player });
  };
}
