// The forms of a figure that are text. Every value is escaped: what users type stays text.
import { fragmentOf } from "../stored/link.js";

/** @typedef {Record<string, string | number | undefined>} Attributes */

/** Line breaks too, since blog editors rewrite them. @param {string | number} text */
const escaped = (text) =>
  String(text).replace(/[&<>"'\n]/g, (character) => `&#${character.charCodeAt(0)};`);

/** Empty values are left out. @param {string} name @param {Attributes} attributes */
function tag(name, attributes) {
  const given = Object.entries(attributes).filter(
    ([, value]) => value !== "" && value !== undefined,
  );
  return `<${name}${given.map(([key, value]) => ` ${key}="${escaped(value ?? "")}"`).join("")}></${name}>`;
}

/** The inline style holds the figure's place until the script arrives. @param {Attributes} attributes @param {number} width @param {number} height @param {boolean} stacks Whether side panels may need more height. */
export const playerTag = (attributes, width, height, stacks) =>
  tag("bfscope-player", {
    ...attributes,
    style: `display:block;max-width:${width}px;${stacks ? "min-" : ""}height:${height}px`,
  });

/** @param {string} site @param {string} player */
export const scriptSnippet = (site, player) =>
  `${tag("script", { src: new URL("bfscope.js", site).href, defer: "defer" })}\n${player}`;

/** @param {string} site @param {Attributes} parameters */
export const linkTo = (site, parameters) => site + fragmentOf(parameters);

/** @param {string} site @param {Attributes} parameters @param {string} title @param {number} width @param {number} height */
export const iframeSnippet = (site, parameters, title, width, height) =>
  tag("iframe", {
    src: linkTo(site, { ...parameters, mode: "embed" }),
    title,
    width,
    height,
    loading: "lazy",
    style: "max-width:100%;border:0",
  });

/** Markup followed by the scripts that bring it to life. @param {string} markup @param {Parameters<typeof scriptOf>[0]} entry */
export const inlineSnippet = (markup, entry) =>
  `${markup}\n<script>${OLD_BROWSER_SCRIPT}</script>\n<script>${scriptOf(entry)}</script>\n`;

/**
 * A pen is shown in a frame whose height is not ours to set, so the figure shrinks to fit it. In
 * a very short one, the legend and the queue give way to the picture.
 * @param {Attributes} attributes @param {{ width: number, height: number }} size
 */
export function penSnippet(attributes, { width, height }) {
  const fitted = `min(${height}px,100vh)`;
  const style = `display:block;max-width:${width}px;height:${fitted};margin:auto`;
  const short = "(max-height:420px),(max-height:500px) and (max-width:560px)";
  const sheet = `body{margin:0}@media ${short}{bfscope-player{--bfscope-optional-display:none}}`;
  const player = tag("bfscope-player", { ...attributes, style });
  return inlineSnippet(`${player}\n<style>${sheet}</style>`, "figure");
}

/** @param {string} body @param {string} title @param {string} language @param {string} theme */
export const page = (body, title, language, theme) => `<!doctype html>
<html lang="${escaped(language)}">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width, initial-scale=1">
<meta name="color-scheme" content="${escaped(theme === "auto" ? "light dark" : theme)}">
<title>${escaped(title)}</title>
${body}</html>
`;
