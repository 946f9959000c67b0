/**
 * A piece of the player's interface. It is made anew when the language or the problem changes.
 * @typedef {object} Part
 * @property {HTMLElement} element
 * @property {(frame: Frame) => void} render
 */

/** @typedef {Omit<import("../views/scene.js").Scene, "context" | "width" | "height" | "ratio"> & { progressOnly: boolean }} Frame */
/** @typedef {import("./player.js").Player} Player */

export {};
