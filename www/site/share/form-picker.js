// Three ways to share, and under the chosen one, the forms that it can take.
import { h } from "../../dom.js";

/** Each way's forms, with the usual one first. @type {Record<string, string[]>} */
const WAYS = {
  link: ["link"],
  image: ["gif", "png"],
  embed: ["script", "iframe", "html", "codepen"],
};

/** @param {string} name @param {string} label @param {string[][]} entries Values with their words. */
function radioGroup(name, label, entries) {
  const radios = entries.map(([value], index) =>
    h("input", { type: "radio", name, value, checked: index === 0 }),
  );
  return {
    element: h(
      "div",
      { class: name === "way" ? "ways" : "forms", role: "radiogroup", "aria-label": label },
      ...radios.map((radio, index) => h("label", {}, radio, entries[index][1])),
    ),
    value: () => (radios.find(({ checked }) => checked) ?? radios[0]).value,
  };
}

/** @param {import("../../locales/site.js").Words} t @param {boolean} isHosted Whether readers can reach the site. If not, an image comes first. */
export function formPicker(t, isHosted) {
  /** @type {[Record<string, string>, Record<string, string[]>]} */
  const [wayWords, formWords] = [t.shareWays, t.shareForms];
  const order = isHosted ? ["link", "image", "embed"] : ["image", "link", "embed"];
  const ways = radioGroup(
    "way",
    t.shareAs,
    order.map((way) => [way, wayWords[way]]),
  );
  const formsOf = Object.fromEntries(
    order.map((way) => {
      const entries = WAYS[way].map((form) => [form, formWords[form][0]]);
      return [way, radioGroup(`${way}-form`, t.shareFormat, entries)];
    }),
  );
  const below = h("div");
  function showForms() {
    const way = ways.value();
    below.replaceChildren(WAYS[way].length > 1 ? formsOf[way].element : "");
  }
  ways.element.oninput = showForms;
  showForms();
  return {
    element: h("div", {}, ways.element, below),
    form: () => formsOf[ways.value()].value(),
  };
}
