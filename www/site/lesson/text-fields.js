// The fields that edit a lesson's texts. No part of a text is ever out of the author's sight.
import { h } from "../../dom.js";
import { field } from "../fields.js";
import { inLanguage } from "../stored/lesson-file.js";

/** @import { Words } from "../../locales/site.js" */
/** @import { Text } from "../stored/lesson-file.js" */

/** @typedef {{ t: Words, bilingual: boolean }} Writer */
/** @typedef {{ id?: string, rows?: number }} Shape The id goes to the first box. */

/**
 * A box that edits a text in place, or one for each language.
 * @template {string | number} Key
 * @param {Record<Key, Text>} holder @param {Key} key @param {string} label @param {Writer} writer @param {Shape} [shape]
 */
export function textBoxes(holder, key, label, { t, bilingual }, { id, rows = 1 } = {}) {
  /** @type {("en" | "ko")[]} */
  const languages = bilingual ? ["en", "ko"] : ["en"];
  const boxes = languages.map((language, index) => {
    const attributes = { id: !index && id, lang: bilingual && language };
    const box =
      rows > 1
        ? h("textarea", { rows, ...attributes })
        : h("input", { type: "text", ...attributes });
    // A box that was cleared stays empty, though a reader gets the other language in its place.
    const text = holder[key];
    box.value =
      bilingual && typeof text !== "string" ? (text[language] ?? "") : inLanguage(text, language);
    box.oninput = () => {
      const [en, ko] = boxes.map(({ box }) => box.value);
      holder[key] = bilingual ? { en, ko } : en;
    };
    return { box, label: bilingual ? `${label} (${t.author.languages[language]})` : label };
  });
  return boxes;
}

/**
 * The same, each under its label.
 * @template {string} Key
 * @param {Record<Key, Text>} holder @param {Key} key @param {string} label @param {Writer} writer @param {Shape} [shape]
 */
export const textFields = (holder, key, label, writer, shape) =>
  textBoxes(holder, key, label, writer, shape).map((each) => field(each.label, each.box));
