// The fields of one stop of a teacher's lesson.
import { button, h } from "../../dom.js";
import { field } from "../fields.js";
import { inLanguage, MOST_CHOICES } from "../stored/lesson-file.js";

/** @typedef {import("../stored/lesson-file.js").Text} Text */
/** @typedef {{ reader: import("../guide/stage.js").Stage["reader"], here: () => import("../stored/lesson-file.js").Place, rebuild: (focus: string) => void }} Desk */

/** A field that edits a text in place: of a text in two languages, the reader's. @template {string | number} Key @param {Record<Key, Text>} holder @param {Key} key @param {"en" | "ko"} language @param {number} [rows] */
export function textField(holder, key, language, rows = 1) {
  const box = rows > 1 ? h("textarea", { rows }) : h("input", { type: "text" });
  box.value = inLanguage(holder[key], language);
  box.oninput = () => {
    /** @type {Text} */
    const old = holder[key];
    holder[key] = typeof old === "string" ? box.value : { ...old, [language]: box.value };
  };
  return box;
}

/** @param {import("../stored/lesson-file.js").Question} question @param {Desk} desk */
function questionFields(question, { reader: { t, language }, here, rebuild }) {
  const choices = question.choices.map((_, index) => {
    const right = h("input", {
      type: "radio",
      name: "answer",
      checked: index === question.answer,
      "aria-label": t.author.isRight(index + 1),
    });
    right.oninput = () => Object.assign(question, { answer: index });
    const text = textField(question.choices, index, language);
    text.id = `choice-text-${index}`;
    text.ariaLabel = text.placeholder = t.author.choice(index + 1);
    return h("div", { class: "choice-field" }, right, text);
  });
  const addChoice = () => rebuild(`choice-text-${question.choices.push("") - 1}`);
  const revealHere = () => {
    question.reveal = here();
    rebuild("set-reveal");
  };
  const { at } = question.reveal ?? {};
  return [
    field(
      t.author.question,
      Object.assign(textField(question, "ask", language, 2), { id: "stop-ask" }),
    ),
    h("p", { class: "suits" }, t.author.choices),
    ...choices,
    choices.length < MOST_CHOICES && button(t.author.addChoice, addChoice, { class: "link" }),
    field(t.author.why, textField(question, "why", language, 2)),
    h(
      "p",
      { class: "suits" },
      at === undefined ? t.author.staysPut : t.author.revealsAt(typeof at === "number" ? at : null),
    ),
    button(t.author.revealHere, revealHere, { id: "set-reveal", class: "link" }),
  ];
}

/** @param {import("../stored/lesson-file.js").Stop} stop @param {Desk} desk */
export function stopForm(stop, desk) {
  const { t, language } = desk.reader;
  const addQuestion = () => {
    stop.question = { ask: "", choices: ["", ""], answer: 0, why: "" };
    desk.rebuild("stop-ask");
  };
  return h(
    "div",
    { class: "stop-form" },
    field(t.author.note, Object.assign(textField(stop, "note", language, 3), { id: "stop-note" })),
    field(t.author.watch, textField(stop, "watch", language)),
    ...(stop.question
      ? questionFields(stop.question, desk)
      : [button(t.author.addQuestion, addQuestion)]),
  );
}
