// The card beside the picture, which a lesson and a quiz share.
import { h, present, svg } from "../../player/dom.js";

/** @typedef {(Node | string | false | null | undefined)[]} Content */

/** @param {string} label @param {() => unknown} onclick @param {Record<string, string | boolean>} [attributes] */
export const button = (label, onclick, attributes) =>
  h("button", { type: "button", onclick, ...attributes }, label);

/** @param {string} shape @param {string} label @param {() => unknown} onclick @param {Record<string, string | boolean>} [attributes] */
export const tool = (shape, label, onclick, attributes) =>
  h(
    "button",
    { type: "button", class: "icon", "aria-label": label, title: label, onclick, ...attributes },
    svg(shape),
  );

export const CROSS = "M6 6l12 12M18 6L6 18";

/** One answer, which its number on the keyboard also gives. @param {number} index @param {Content} label @param {() => unknown} onclick @param {"right" | "wrong" | "idle" | null} outcome Null while the question is open. */
export function choiceButton(index, label, onclick, outcome) {
  const sign = { right: "✓", wrong: "✕", idle: "", open: "" }[outcome ?? "open"];
  return h(
    "button",
    {
      type: "button",
      id: `choice-${index + 1}`,
      class: `choice ${outcome ?? ""}`,
      disabled: outcome !== null,
      onclick,
    },
    h("kbd", {}, sign || String(index + 1)),
    h("span", {}, ...label),
  );
}

/** @param {boolean | null} right Null where nothing was chosen. @param {import("../../locales/site.js").Words} t @param {string[]} reasons */
export const verdict = (right, t, reasons) =>
  h(
    "div",
    { class: "verdict", role: "status" },
    right !== null &&
      h("b", { class: right ? "match" : "fault" }, right ? t.lesson.right : t.lesson.wrong),
    ...reasons.map((reason) => h("p", {}, reason)),
  );

/** @param {string} id */
export function card(id) {
  const element = h("section", { id, class: "card", "aria-labelledby": `${id}-title` });
  const closed = new AbortController();
  /** @param {KeyboardEvent} event */
  function answerByKey(event) {
    const [target] = event.composedPath();
    const typing =
      target instanceof Element &&
      target.closest("input:not([type=range]), textarea, select, dialog");
    const digit = /^(?:Digit|Numpad)([1-9])$/.exec(event.code)?.[1];
    if (digit && !typing && !(event.ctrlKey || event.metaKey || event.altKey))
      document.getElementById(`choice-${digit}`)?.click();
  }
  document.addEventListener("keydown", answerByKey, { signal: closed.signal });

  return {
    element,
    /**
     * The focus stays on its control if that is still there, and otherwise goes to what is new.
     * @param {{ title: string, progress: string, leave?: HTMLElement, body: Content, foot: Content, fresh?: boolean }} parts
     */
    show({ title, progress, leave, body, foot, fresh }) {
      const { activeElement } = document;
      const hasFocus = element.contains(activeElement) || activeElement === document.body;
      const text = h("div", { class: "card-body", tabindex: 0 }, ...body);
      element.replaceChildren(
        h(
          "div",
          { class: "card-head" },
          h("h2", { id: `${id}-title` }, title),
          h("span", {}, progress),
          leave,
        ),
        text,
        h("div", { class: "card-foot" }, ...foot),
      );
      text.querySelector(".verdict")?.scrollIntoView({ block: "nearest" });
      if (!hasFocus) return;
      const same = !fresh && activeElement?.id ? document.getElementById(activeElement.id) : null;
      const onward = text.querySelector(".verdict") && element.querySelector(".primary");
      const [next] = present([
        same?.matches(":enabled") && same,
        onward,
        text.querySelector("form input"),
        text,
      ]);
      /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
    },
    close() {
      closed.abort();
      element.remove();
    },
  };
}
