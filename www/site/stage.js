// Gives the page's player what the workspace holds.
import { FIGURE } from "./stored/link.js";

/**
 * @param {import("./workspace.js").Workspace} workspace
 * @param {HTMLElement} element
 * @param {import("../player/player.js").Player} player
 * @returns {() => void} To call after each change.
 */
export function drivePlayer(workspace, element, player) {
  const allPanels = element.getAttribute("panels");
  let [lastFigure, wasEditing] = [workspace.figure, false];

  /** @param {Record<string, string | null | undefined>} attributes */
  function assign(attributes) {
    for (const [name, value] of Object.entries(attributes)) {
      if (value == null) element.removeAttribute(name);
      else if (value !== element.getAttribute(name)) element.setAttribute(name, value);
    }
  }

  player.listeners.add(() => {
    const { code } = player.look;
    if (code !== (element.getAttribute("code") || "java") && workspace.mode !== "embed")
      workspace.set("code", code);
  });

  return () => {
    const { figure, settings, shown, editing, mode } = workspace;
    const inputChanged = Object.entries(shown).some(
      ([name, value]) => value !== element.getAttribute(name),
    );
    assign({
      ...Object.fromEntries(FIGURE.map((name) => [name, figure[name]])),
      // Dropping the attribute would send a picture that stays back to its start.
      step: figure.step ?? (inputChanged ? null : element.getAttribute("step")),
      panels: figure.panels ?? (mode === "embed" ? null : allPanels),
      lang: workspace.language,
      theme: settings.theme,
      code: ["python", "cpp"].includes(settings.code) ? settings.code : "",
      ...shown,
    });
    if (figure !== lastFigure && figure.step) player.playback.seek(Number(figure.step));
    // An edit shows its result; but the stones' result is not the piles that are being edited.
    if (editing && (inputChanged || !wasEditing)) {
      player.playback.jump(workspace.problem.view === "stones" ? 0 : Number.POSITIVE_INFINITY);
    }
    [lastFigure, wasEditing] = [figure, editing];
  };
}
