// The card beside the picture, which a lesson and a quiz share.
import { h, present, replaceKeepingFocus } from "../../dom.js";

/** @typedef {(Node | string | false | null | undefined)[]} Content */

/** Not digits, which many answers are. */
const LETTERS = "abcdefghi";
export const CROSS = "M6 6l12 12M18 6L6 18";

/** One answer, which its letter on the keyboard also gives. @param {number} index @param {Content} label @param {() => unknown} onclick @param {"right" | "missed" | "wrong" | "idle" | null} outcome Null while the question is open. */
export function choiceButton(index, label, onclick, outcome) {
  const sign = { right: "✓", missed: "!", wrong: "✕", idle: "", open: "" }[outcome ?? "open"];
  return h(
    "button",
    {
      type: "button",
      id: `choice-${index + 1}`,
      class: `choice ${outcome ?? ""}`,
      disabled: outcome !== null,
      onclick,
    },
    h("kbd", {}, sign || LETTERS[index]),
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

/**
 * A click changes what is under the pointer, so the rest of a double click would answer or skip
 * something unseen. A button with `data-repeats` may be clicked in quick succession.
 * @param {HTMLElement} element
 */
export function ignoreDoubleClicks(element) {
  /** @param {MouseEvent} event */
  function ignore(event) {
    const target = /** @type {Element} */ (event.target);
    if (event.detail < 2 || !target.closest("button:not([data-repeats])")) return;
    event.preventDefault();
    event.stopPropagation();
  }
  element.addEventListener("click", ignore, { capture: true });
}

/** @param {string} id @param {(event: KeyboardEvent) => boolean} [isTaken] Whether something else has a use for a key. */
export function card(id, isTaken) {
  const element = h("section", { id, class: "card", "aria-labelledby": `${id}-title` });
  const closed = new AbortController();
  ignoreDoubleClicks(element);
  /** @param {KeyboardEvent} event */
  function answerByKey(event) {
    const [target] = event.composedPath();
    if (!(target instanceof Element) || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("input:not([type=range]), textarea, select, dialog") || isTaken?.(event))
      return;
    // A clicker's blank button sends B.
    if (document.documentElement.classList.contains("projected")) return;
    // Held down, Enter would press each button that takes the last one's place.
    if (event.repeat && event.key === "Enter" && element.contains(target))
      return event.preventDefault();
    // Letters go by their place on the keyboard, so that they work while it types Hangul.
    const index = LETTERS.indexOf(/^Key(.)$/.exec(event.code)?.[1].toLowerCase() ?? "?");
    const goesOn = event.key === "Enter" && !target.matches("button, a");
    const chosen = goesOn
      ? element.querySelector(".card-foot .primary")
      : element.querySelector(`#choice-${index + 1}:enabled`);
    if (!(chosen instanceof HTMLElement)) return;
    event.preventDefault();
    if (!event.repeat) chosen.click();
  }
  // Ahead of the player, which has its own use for some letters.
  addEventListener("keydown", answerByKey, { signal: closed.signal, capture: true });

  return {
    element,
    /**
     * The focus stays on its control if that is still there, and otherwise goes to what is new.
     * @param {{ title: string, progress: string, leave?: HTMLElement, body: Content, foot: Content, fresh?: boolean }} parts
     */
    show({ title, progress, leave, body, foot, fresh }) {
      const { activeElement } = document;
      const hasFocus =
        element.contains(activeElement) || activeElement?.matches("body, header button");
      const text = h("div", { class: "card-body", tabindex: 0 }, ...body);
      replaceKeepingFocus(
        element,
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
      // On a phone, the picture and the card take the screen from the header.
      if (fresh && !activeElement?.matches("textarea"))
        scrollTo(0, element.parentElement?.offsetTop ?? 0);
      const keptFocus = activeElement?.id && activeElement.id === document.activeElement?.id;
      if (!hasFocus || (keptFocus && !fresh)) return;
      const onward = text.querySelector(".verdict") && element.querySelector(".primary");
      const [next] = present([onward, text.querySelector("form input"), text]);
      /** @type {HTMLElement} */ (next).focus({ preventScroll: true });
    },
    close() {
      closed.abort();
      element.remove();
    },
  };
}
