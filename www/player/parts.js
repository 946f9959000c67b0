/**
 * A piece of the player's interface. It is made anew when the language or the problem changes.
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {HTMLElement[]} [tools] What goes beside its tab.
 * @property {() => void} [measure] Reads the layout, before any part has written.
 * @property {(frame: Frame) => unknown} render May return a function that reads the layout, which
 *   is called once every part has written.
 */

/** @typedef {Omit<import("../views/scene.js").Scene, "context" | "width" | "height" | "ratio"> & { progressOnly: boolean, hurried: boolean }} Frame `hurried` frames pass too quickly for a panel to be read. */
/** @typedef {import("./player.js").Player} Player */

export {};
