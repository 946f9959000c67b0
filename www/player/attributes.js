// The element's attributes: their names, what their values mean, and the properties that reflect them.
/** @import { Request } from "../engine/options.js" */
/** @import { Playback } from "./playback.js" */
import { clamp } from "../clamp.js";
import { ENGINE_OPTIONS, SEARCH_FIELDS } from "../engine/options.js";
import { UNITS } from "./pacing.js";

export const PLAYBACK = ["step", "from", "to", "autoplay", "loop", "speed", "unit"];
export const LOOKS = [
  "lang",
  "theme",
  "panels",
  "code",
  "levels",
  "show",
  "bare",
  "caption",
  "editable",
];
export const ATTRIBUTES = [...SEARCH_FIELDS, ...PLAYBACK, ...LOOKS];

/** The kind of each attribute's value. Any other is text. @type {Record<string, unknown>} */
const KINDS = {
  ...ENGINE_OPTIONS,
  from: "number",
  to: "number",
  speed: "number",
  autoplay: "flag",
  loop: "flag",
  levels: "flag",
  bare: "flag",
  editable: "flag",
};

/** Vue writes `false` as text on an element that is not yet defined. @param {Element} element @param {string} name */
export const isOn = (element, name) => (element.getAttribute(name) ?? "false") !== "false";

/** Null unless it is a number from 0 up. @param {Element} element @param {string} name */
function numberOf(element, name) {
  const number = Number(element.getAttribute(name)?.trim() || Number.NaN);
  return number >= 0 ? number : null;
}

/** @param {Element} element @param {string} name */
function read(element, name) {
  if (KINDS[name] === "flag") return isOn(element, name);
  if (KINDS[name] === "number") return numberOf(element, name);
  // Every HTML element has a `lang`, which is never null.
  return element.getAttribute(name) ?? (name === "lang" ? "" : null);
}

/** `String` would run an array's rows together. @param {string} name @param {unknown} value */
function textOf(name, value) {
  if (!Array.isArray(value)) return String(value);
  if (name === "panels" || name === "show") return value.join(" ");
  return JSON.stringify(value, (_, part) => (part?.buffer ? [...part] : part));
}

/** @param {Element} element @param {string} name @param {unknown} value */
function write(element, name, value) {
  const isFlag = KINDS[name] === "flag";
  // A template gives a flag that has no value as the empty text.
  const isAbsent = isFlag ? !value && value !== "" : value == null || value === false;
  if (isAbsent) element.removeAttribute(name);
  else element.setAttribute(name, isFlag && value !== "false" ? "" : textOf(name, value));
}

/** Gives each attribute a property. One that has a getter already keeps it. @param {Element} prototype */
export function reflectAttributes(prototype) {
  for (const name of ATTRIBUTES) {
    Object.defineProperty(prototype, name, {
      configurable: true,
      /** @this {Element} */
      get() {
        return read(this, name);
      },
      ...Object.getOwnPropertyDescriptor(prototype, name),
      /** @this {Element} */
      set(value) {
        write(this, name, value);
      },
    });
  }
}

/** A property that was set before the element was defined hides the one that reflects. @param {Element} element */
export function adoptEarlyProperties(element) {
  const early = Object.entries(element).filter(([name]) => ATTRIBUTES.includes(name));
  for (const [name] of early) Reflect.deleteProperty(element, name);
  for (const [name, value] of early) write(element, name, value);
}

/** Blog editors turn line breaks into `<br>` and paragraphs, which `textContent` would lose. @param {Element} element */
function ownText(element) {
  const walker = document.createTreeWalker(element, NodeFilter.SHOW_TEXT | NodeFilter.SHOW_ELEMENT);
  let text = "";
  for (let node = walker.nextNode(); node; node = walker.nextNode()) {
    text += node.nodeValue ?? (/^(BR|P|DIV)$/.test(node.nodeName) ? "\n" : "");
  }
  return text.trim() ? text : null;
}

/** What an element asks to run. @param {Element} element @returns {Request} */
export const requestOf = (element) => ({
  ...Object.fromEntries(
    SEARCH_FIELDS.map((name) => [
      name,
      KINDS[name] === "flag" ? (isOn(element, name) ? "1" : null) : element.getAttribute(name),
    ]),
  ),
  input: element.getAttribute("input") ?? ownText(element),
});

/** @param {Element} element @param {Playback} playback @param {string} changed The attribute's name. */
export function applyPlayback(element, playback, changed) {
  const from = Math.floor(numberOf(element, "from") ?? 0);
  const to = Math.max(from, Math.floor(numberOf(element, "to") ?? Number.POSITIVE_INFINITY));
  playback.setRange(from, to);
  playback.loop = isOn(element, "loop");
  if (changed === "speed") playback.chosenSpeed = numberOf(element, "speed");
  if (changed === "unit") {
    const unit = element.getAttribute("unit")?.trim().toLowerCase();
    playback.chosenUnit = UNITS.find((each) => each === unit) ?? null;
  }
  if (changed === "step") playback.seek(numberOf(element, "step") ?? from);
  if (changed === "from" || changed === "to") {
    const step = playback.wanted ?? playback.step;
    if (step < from || step > to) playback.seek(clamp(step, from, to));
  }
  if (changed === "autoplay") playback[isOn(element, "autoplay") ? "play" : "pause"]();
}
