import { assign, iconButton } from "../dom.js";

/** Undoes a reader's edits. @param {import("./parts.js").Player} player @returns {import("./parts.js").Part} */
export function resetButton(player) {
  const element = iconButton("reset", player.t.reset, () => {
    player.editing?.reset();
    player.element.querySelector("canvas")?.focus({ preventScroll: true });
  });
  element.part.add("reset");
  return {
    element,
    render() {
      // Its room is kept from the start, so that the picture stays still under the first edit.
      assign(element, { hidden: player.editing?.isOn ? null : "" });
      element.classList.toggle("needed", player.editing?.hasChanges === true);
    },
  };
}
