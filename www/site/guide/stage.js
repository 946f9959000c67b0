/** @import { Words } from "../../locales/site.js" */
/** @import { PlayerHandle } from "../../player/handle.js" */

/**
 * What a lesson, a quiz or the projector needs from the page around it.
 * @typedef {object} Stage
 * @property {PlayerHandle} player
 * @property {{ t: Words, language: "en" | "ko" }} reader
 */

export {};
