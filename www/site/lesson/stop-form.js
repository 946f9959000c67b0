// The fields of one stop of a teacher's lesson.
import { button, h, shapeButton } from "../../dom.js";
import { CROSS } from "../guide/card.js";
import { MOST_CHOICES } from "../stored/lesson-file.js";
import { moveStop, removeChoice, removeQuestion, removeReveal } from "./edits.js";
import { textBoxes, textFields } from "./text-fields.js";

/** @import { Place, Question, Stop } from "../stored/lesson-file.js" */
/** @import { Undo } from "./edits.js" */
/** @import { Writer } from "./text-fields.js" */

/**
 * `here` is what the player is showing. `changed` saves the draft and shows it anew, with the
 * focus on the control of that id.
 * @typedef {Writer & { here: () => Place, changed: (focus: string, undo?: Undo) => void }} Desk
 */

/** @param {string} id @param {string} label @param {() => unknown} onclick */
const link = (id, label, onclick) => button(label, onclick, { id, class: "link" });

/** @param {Question} question @param {number} index @param {Desk} desk */
function choiceField(question, index, desk) {
  const { author } = desk.t;
  const right = h("input", {
    type: "radio",
    name: "answer",
    checked: index === question.answer,
    "aria-label": author.isRight(index + 1),
  });
  right.oninput = () => Object.assign(question, { answer: index });
  const boxes = textBoxes(question.choices, index, author.choice(index + 1), desk, {
    id: `choice-text-${index}`,
  }).map(({ box, label }) => Object.assign(box, { ariaLabel: label, placeholder: label }));
  const remove = () => desk.changed("add-choice", removeChoice(question, index));
  return h(
    "div",
    { class: "choice-field" },
    right,
    h("div", {}, ...boxes),
    shapeButton(CROSS, author.removeChoice(index + 1), remove),
  );
}

/** @param {Question} question @param {Desk} desk */
function questionFields(question, desk) {
  const { t, here, changed } = desk;
  const { choices, reveal } = question;
  const addChoice = () => changed(`choice-text-${choices.push("") - 1}`);
  const revealHere = () => {
    question.reveal = here();
    changed("set-reveal");
  };
  const stayPut = () => changed("set-reveal", removeReveal(question));
  return [
    ...textFields(question, "ask", t.author.question, desk, { id: "stop-ask", rows: 2 }),
    h("p", { class: "suits" }, t.author.choices),
    ...choices.map((_, index) => choiceField(question, index, desk)),
    choices.length < MOST_CHOICES && link("add-choice", t.author.addChoice, addChoice),
    ...textFields(question, "why", t.author.why, desk, { rows: 2 }),
    h(
      "p",
      { class: "suits" },
      reveal
        ? t.author.revealsAt(typeof reveal.at === "number" ? reveal.at : null)
        : t.author.staysPut,
    ),
    link("set-reveal", t.author.revealHere, revealHere),
    reveal && link("remove-reveal", t.author.removeReveal, stayPut),
  ];
}

/** @param {Stop} stop @param {Desk} desk */
export function stopForm(stop, desk) {
  const { t, here, changed } = desk;
  const addQuestion = () => {
    stop.question = { ask: "", choices: ["", ""], answer: 0, why: "" };
    changed("stop-ask");
  };
  const dropQuestion = () => changed("add-question", removeQuestion(stop));
  return h(
    "div",
    { class: "stop-form" },
    link("move-here", t.author.moveHere, () => changed("move-here", moveStop(stop, here()))),
    ...textFields(stop, "note", t.author.note, desk, { id: "stop-note", rows: 3 }),
    ...textFields(stop, "watch", t.author.watch, desk),
    ...(stop.question
      ? [
          ...questionFields(stop.question, desk),
          link("remove-question", t.author.removeQuestion, dropQuestion),
        ]
      : [button(t.author.addQuestion, addQuestion, { id: "add-question" })]),
  );
}
