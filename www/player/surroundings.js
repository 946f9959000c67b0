// What a player takes from the window that holds it, which may not be the one that defined it.
import { themeSheet } from "../views/palette.js";
import css from "./shadow.css";

const NEAR = "400px";
const DARK = "(prefers-color-scheme: dark)";

/** @type {WeakMap<Document, CSSStyleSheet[]>} */
const sheets = new WeakMap();

/** A constructed style sheet works only in the document that it was made for. @param {Document} owner */
export function sheetsFor(owner) {
  const host = owner.defaultView;
  if (host && !sheets.has(owner)) {
    const sheet = new host.CSSStyleSheet();
    sheet.replaceSync([...themeSheet().cssRules].map(({ cssText }) => cssText).join("") + css);
    sheets.set(owner, [sheet]);
  }
  return sheets.get(owner) ?? [];
}

/** @param {Element} element */
const windowOf = (element) => element.ownerDocument.defaultView ?? window;

/** @param {Element} element */
export const prefersDark = (element) => windowOf(element).matchMedia(DARK).matches;

/**
 * @param {Element} element
 * @param {{ scheme: () => void, redraw: () => void, resize: () => void, near: () => void,
 *   sight: (onScreen: boolean) => void }} on
 * @returns {() => void} Stops watching.
 */
export function watchSurroundings(element, on) {
  const host = windowOf(element);
  const [dark, owner] = [host.matchMedia(DARK), element.ownerDocument];
  dark.addEventListener("change", on.scheme);
  owner.addEventListener("visibilitychange", on.redraw);
  // A canvas does not take up a web font that arrives after it was drawn.
  owner.fonts.addEventListener("loadingdone", on.redraw);
  const observers = [
    new host.ResizeObserver(on.resize),
    new host.IntersectionObserver((seen) => seen.at(-1)?.isIntersecting && on.near(), {
      rootMargin: NEAR,
    }),
    new host.IntersectionObserver((seen) => on.sight(seen.at(-1)?.isIntersecting === true)),
  ];
  for (const observer of observers) observer.observe(element);
  return () => {
    dark.removeEventListener("change", on.scheme);
    owner.removeEventListener("visibilitychange", on.redraw);
    owner.fonts.removeEventListener("loadingdone", on.redraw);
    for (const observer of observers) observer.disconnect();
  };
}
