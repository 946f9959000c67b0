// The switches for the picture's layers. Their button stands among the player's own tools.
import { h, svg } from "../dom.js";
import { LAYERS, layersOf } from "../views/layers.js";
import { popover } from "./popover.js";

const SHEETS = "M12 5l8 4.5-8 4.5-8-4.5zM4 14.5l8 4.5 8-4.5";

/** @param {import("./workspace.js").Workspace} workspace @param {import("../player/handle.js").PlayerHandle} player */
export function layerMenu(workspace, player) {
  const { layers: words } = workspace.t;
  /** A layer that this picture has no room for stays as it was chosen. */
  function choose() {
    const wasChosen = layersOf(workspace.settings.show || null);
    const chosen = LAYERS.filter((layer, index) =>
      player.layers.has(layer) ? boxes[index].checked : wasChosen(layer, false),
    );
    workspace.setLayers(chosen.join(" ") || "none");
  }
  const boxes = LAYERS.map(() => h("input", { type: "checkbox", onchange: choose }));
  const rows = LAYERS.map((layer, index) => h("label", {}, boxes[index], words[layer]));
  const automatic = h("button", { onclick: () => workspace.setLayers("") }, words.automatic);
  const button = h(
    "button",
    { id: "open-layers", slot: "tools", "aria-label": words.title, title: words.title },
    svg(SHEETS),
  );
  const [, panel] = popover(button, "layers", ...rows, automatic);
  player.element.replaceChildren(button);

  function afterFrame() {
    if (panel.hidden) return;
    for (const [index, layer] of LAYERS.entries()) {
      rows[index].hidden = !player.layers.has(layer);
      boxes[index].checked = player.layers.get(layer) ?? false;
    }
  }
  button.addEventListener("click", () => {
    afterFrame();
    // The panel is elsewhere in the page, so Tab would not lead to it.
    if (!panel.hidden) boxes.find((_, index) => !rows[index].hidden)?.focus();
  });
  return {
    element: panel,
    afterFrame,
    render() {
      const { display, activity, settings } = workspace;
      button.hidden = display !== "page" || ["lesson", "predict"].includes(activity.kind);
      automatic.ariaDisabled = String(!settings.show);
    },
  };
}
