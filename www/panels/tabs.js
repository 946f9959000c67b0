import { h } from "../dom.js";

/** @typedef {import("../player/parts.js").Part} Part */

/** While steps fly by, a panel is redrawn only this often, which leaves the frames to the picture. */
const HURRIED_MS = 400;

/**
 * Several parts in one place. Only the open one is rendered. The choice is kept by the player,
 * so that it outlives a change of language.
 * @param {import("../player/parts.js").Player} player
 * @param {string} group
 * @param {[keyof import("../locales/index.js").Strings["tabs"], Part][]} pages
 * @returns {Part}
 */
export function tabs(player, group, pages) {
  const open = (/** @type {number} */ index) => player.openTab(group, pages[index][0]);
  const buttons = pages.map(([name], index) =>
    h(
      "button",
      {
        type: "button",
        role: "tab",
        id: `tab-${name}`,
        "aria-controls": group,
        onclick: (/** @type {MouseEvent} */ event) => {
          open(index);
          // After a click, the arrows should go on stepping the search.
          if (event.detail) player.element.querySelector("canvas")?.focus({ preventScroll: true });
        },
      },
      player.t.tabs[name],
    ),
  );
  const list = h("div", { role: "tablist" }, ...buttons);
  list.onkeydown = (event) => {
    const shift = { ArrowLeft: pages.length - 1, ArrowRight: 1 }[event.key];
    if (!shift || event.shiftKey) return;
    event.preventDefault();
    const index =
      (buttons.indexOf(/** @type {HTMLButtonElement} */ (event.target)) + shift) % pages.length;
    buttons[index].focus();
    open(index);
  };
  const tools = h("div", { class: "pane-tools" });
  const body = h("div", { role: "tabpanel", id: group });
  let [shown, renderedAt] = [-1, 0];

  function showOpenPage() {
    const index = Math.max(
      0,
      pages.findIndex(([name]) => name === player.openTabOf(group)),
    );
    const [name, page] = pages[index];
    if (index === shown) return page;
    shown = index;
    for (const [at, button] of buttons.entries()) {
      Object.assign(button, {
        ariaSelected: String(at === index),
        tabIndex: at === index ? 0 : -1,
      });
    }
    body.setAttribute("aria-labelledby", `tab-${name}`);
    body.replaceChildren(page.element);
    tools.replaceChildren(...(page.tools ?? []));
    return page;
  }

  const head = h("div", { class: "pane-head" }, list, tools);
  const element = h("div", { class: `pane ${group}` }, head, body);
  showOpenPage();
  return {
    element,
    measure() {
      const isAlone = element.parentElement?.childElementCount === 1;
      element.classList.toggle("behind", !isAlone && player.frontPane !== group);
      showOpenPage().measure?.();
    },
    render(frame) {
      if (frame.hurried && performance.now() - renderedAt < HURRIED_MS) return;
      renderedAt = performance.now();
      return pages[shown][1].render(frame);
    },
  };
}
