// Predict mode: the search runs to each question and waits for an answer.
import { button, h, shapeButton } from "../../dom.js";
import { UNSEEN } from "../../engine/run.js";
import { CROSS, card, choiceButton, verdict } from "../guide/card.js";
import { answersTo } from "../stored/answers.js";
import { planQuestions } from "./plan.js";
import { adviceOn, askOf, isRight, labelOf, reasonsFor } from "./wording.js";

/** @import { Presentation } from "../../player/presentation.js" */

/** @typedef {import("./questions.js").Question} Question */
/** @typedef {import("../../engine/run.js").Run} Run */

/** The search plays on to the next question in about this long, and never slower than this. */
const [SECONDS_BETWEEN, LEAST_SPEED] = [1.5, 3];

export class Quiz {
  card = card("predict");
  /** The search that the questions are about. @type {Run | null} */
  #planned = null;
  /** @type {Question[]} */
  #questions = [];
  /** @type {Map<Question, import("./wording.js").Guess>} */
  #guesses = new Map();
  /** The ones to ask, the open one first. With none left, the summary shows. @type {Question[]} */
  #round = [];
  /** @type {"running" | "asking" | "answered"} */
  #phase = "running";
  /** The options that are ticked so far. @type {number[]} */
  #ticked = [];
  /** The state last tapped, if the search has not reached it. @type {number | null} */
  #unreached = null;
  /** The steps that the player is held to, and how fast it plays. @type {Pick<Presentation, "range" | "speed">} */
  #playback = {};
  #presenter;
  #stopWatching;

  /** @param {import("../guide/stage.js").Stage} stage @param {{ leave: () => void, onward: () => Node[], resumes: () => boolean }} site */
  constructor(stage, site) {
    this.stage = stage;
    this.site = site;
    this.#presenter = stage.player.presenter();
    this.#stopWatching = stage.player.onFrame(this.#afterFrame);
    this.#present();
  }

  /** A new input frees the search at once, but its questions stay on screen until the next frame. */
  get #run() {
    return this.#planned?.freed ? null : this.#planned;
  }

  #present() {
    const [run, question] = [this.#run, this.#round.at(0)];
    const ticked = this.#ticked.flatMap((index) => question?.options[index].id ?? []);
    this.#presenter({
      guided: true,
      pick: (id) => this.#tap(id),
      ...this.#playback,
      ...(run &&
        this.#phase === "asking" && {
          mask: { caption: "", queue: question?.topic === "next", skippedMove: true },
          marks: ticked.map((id) => run.stateOf(id)),
          named: question?.options.flatMap(({ id }) => id ?? []),
        }),
    });
  }

  #afterFrame = () => {
    const { run, playback } = this.stage.player;
    const ready = run?.complete ? run : null;
    if (ready !== this.#planned) {
      [this.#planned, this.#questions] = [ready, ready ? planQuestions(ready) : []];
      this.#start();
    } else if (this.#round.length && this.#phase === "running" && !playback.playing) {
      this.#ask();
    }
  };

  get #stored() {
    return answersTo(JSON.stringify([this.#run?.length, this.#questions]));
  }

  #keep() {
    if (!this.#run) return;
    this.#stored.keep({
      guesses: this.#questions.map((question) => this.#guesses.get(question)),
      round: this.#round.map((question) => this.#questions.indexOf(question)),
      answered: this.#phase === "answered",
    });
  }

  /** Starts on a new search, or goes on from where it was left. */
  #start() {
    const all = this.#questions;
    /** @type {{ guesses: (import("./wording.js").Guess | null)[], round: number[], answered: boolean } | null} */
    const kept = this.site.resumes() ? this.#stored.read() : null;
    this.#guesses.clear();
    for (const [index, guess] of kept?.guesses.entries() ?? [])
      if (guess) this.#guesses.set(all[index], guess);
    this.#begin(kept?.round.map((index) => all[index]) ?? all);
    const last = kept?.answered && this.#guesses.get(this.#round[0]);
    if (last) this.#answer(last);
  }

  /** Plays to a step, and holds there. @param {number} step */
  #runTo(step) {
    const { player } = this.stage;
    const gap = step - player.playback.step;
    const speed = Math.max(LEAST_SPEED, gap / SECONDS_BETWEEN);
    this.#playback = { range: { from: 0, to: step }, speed };
    this.#present();
    if (gap > 0 && !matchMedia("(prefers-reduced-motion: reduce)").matches) player.play();
    else player.jump(step);
  }

  /** @param {Question[]} round */
  #begin(round) {
    const { player } = this.stage;
    [this.#round, this.#phase, this.#ticked] = [round, "running", []];
    [this.#playback, this.#unreached] = [{}, null];
    this.#keep();
    player.select(null);
    if (this.#run) this.#runTo(round[0]?.step ?? this.#run.length);
    else this.#present();
    this.render(true);
  }

  #ask() {
    const { player } = this.stage;
    const [{ step, topic, until }] = this.#round;
    this.#phase = "asking";
    this.#playback = { range: { from: step, to: step } };
    this.#present();
    player.jump(step);
    const target = topic === "count" || topic === "end" ? this.#run?.at(until).event?.state : null;
    player.select(target ? (this.#run?.idOf(target) ?? null) : null);
    player.frameStep();
    this.render(true);
  }

  /** @param {import("./wording.js").Guess} guess */
  #answer(guess) {
    const [question] = this.#round;
    this.#guesses.set(question, guess);
    this.#phase = "answered";
    this.#keep();
    this.#runTo(question.until);
    this.render();
  }

  /** @param {number} index */
  #choose(index) {
    const [{ topic }] = this.#round;
    if (topic !== "neighbours") return this.#answer({ chosen: [index] });
    const others = this.#ticked.filter((ticked) => ticked !== index);
    this.#ticked = others.length < this.#ticked.length ? others : [...others, index];
    this.#present();
    this.stage.player.select(null);
    this.render();
  }

  /** @param {number} id */
  #tap(id) {
    const [run, question] = [this.#run, this.#round.at(0)];
    if (!run || !question || this.#phase !== "asking" || question.topic === "end") return;
    // A move goes to a cell, in whichever layer it is tapped.
    const layers = question.topic === "neighbours" ? run.layers : 1;
    const index = question.options.findIndex(
      (option) => option.id !== null && Math.floor(option.id / layers) === Math.floor(id / layers),
    );
    if (index >= 0) return this.#choose(index);
    if (question.topic !== "next") return;
    if (run.known(question.step, id).status !== UNSEEN)
      return this.#answer({ chosen: [], stray: id });
    // What has not been reached looks like blank space, so a tap on it is no answer.
    this.#unreached = id;
    this.render();
  }

  /** @param {Run} run @param {Question} question */
  #options(run, question) {
    const { player, reader } = this.stage;
    const guess = this.#phase === "answered" ? this.#guesses.get(question) : undefined;
    return question.options.map(({ id, right }, index) => {
      const [name, fact] = labelOf(run, question, index, reader.t);
      const chosen = guess?.chosen.includes(index);
      const missed = guess && right && !chosen && question.topic === "neighbours";
      const outcome = !guess
        ? null
        : missed
          ? "missed"
          : right
            ? "right"
            : chosen
              ? "wrong"
              : "idle";
      const aside = missed ? reader.t.predict.missed : fact;
      const choice = choiceButton(
        index,
        [name, aside && h("small", {}, ` ${aside}`)],
        () => this.#choose(index),
        outcome,
      );
      if (guess || question.topic === "end") return choice;
      if (question.topic === "neighbours")
        choice.ariaPressed = String(this.#ticked.includes(index));
      /** Shows an option on the picture, which may be far from the rest. */
      const point = () => {
        if (!this.#run) return;
        player.select(id);
        if (id !== null) player.reveal(run.stateOf(id));
      };
      choice.onpointermove = point;
      choice.onkeyup = (event) => event.key === "Tab" && point();
      choice.onpointerleave = () => player.select(null);
      return choice;
    });
  }

  /** @param {Question} question */
  #numberField(question) {
    const { t } = this.stage.reader;
    const value = this.#phase === "answered" ? this.#guesses.get(question)?.number : undefined;
    const input = h("input", {
      type: "number",
      min: 0,
      required: true,
      value,
      disabled: value !== undefined,
      "aria-label": t.predict.yourAnswer,
    });
    const form = h("form", { id: "predict-number" }, input);
    form.onsubmit = (event) => {
      event.preventDefault();
      this.#answer({ chosen: [], number: input.valueAsNumber });
    };
    return form;
  }

  /** @param {Run} run @param {Question} question */
  #question(run, question) {
    const { t } = this.stage.reader;
    const [ask, hint] = askOf(run, question, t);
    const guess = this.#phase === "answered" && this.#guesses.get(question);
    const unreached =
      this.#unreached !== null && t.predict.notReached(run.nameOfId(this.#unreached));
    const last = this.#round.length === 1;
    const check = {
      neighbours: button(t.predict.check, () => this.#answer({ chosen: this.#ticked }), {
        id: "predict-check",
        class: "primary",
      }),
      count: h(
        "button",
        { id: "predict-check", class: "primary", form: "predict-number" },
        t.predict.check,
      ),
    }[/** @type {string} */ (question.topic)];
    return {
      body: [
        h("p", { class: "ask" }, ask),
        !guess && h("p", { class: "watch" }, unreached || hint),
        question.options.length
          ? h("div", { class: "choices" }, ...this.#options(run, question))
          : this.#numberField(question),
        guess && verdict(isRight(question, guess), t, reasonsFor(run, question, guess, t)),
      ],
      foot: [
        guess
          ? button(
              last ? t.predict.toSummary : t.lesson.next,
              () => this.#begin(this.#round.slice(1)),
              { id: "predict-next", class: "primary" },
            )
          : check,
      ],
    };
  }

  /** @param {Run} run */
  #summary(run) {
    const { t } = this.stage.reader;
    const all = this.#questions;
    const missed = all.filter(
      (question) => !isRight(question, this.#guesses.get(question) ?? { chosen: [-1] }),
    );
    const topics = [...new Set(missed.map(({ topic }) => topic))].map((topic) =>
      h(
        "li",
        {},
        adviceOn(run, topic, t),
        h(
          "div",
          {},
          ...missed
            .filter((question) => question.topic === topic)
            .map((question) =>
              button(t.step(question.step), () => this.#begin([question]), { class: "link" }),
            ),
        ),
      ),
    );
    return {
      body: [
        h(
          "p",
          { class: "ask" },
          all.length
            ? t.lesson.score(all.length - missed.length, all.length)
            : t.predict.nothingToAsk,
        ),
        all.length > 0 && h("p", {}, missed.length ? t.predict.toRevisit : t.predict.perfect),
        h("ul", { class: "revisit" }, ...topics),
        h("div", { class: "choices" }, ...this.site.onward()),
      ],
      foot: [all.length > 0 && button(t.lesson.again, () => this.#begin(all))],
    };
  }

  /** @param {boolean} [fresh] */
  render(fresh) {
    const { t } = this.stage.reader;
    const [run, question] = [this.#run, this.#round.at(0)];
    const waiting = { body: [h("p", { class: "watch" }, t.predict.running)], foot: [] };
    this.card.show({
      title: t.predict.title,
      progress: question
        ? `${this.#questions.indexOf(question) + 1} / ${this.#questions.length}`
        : "",
      leave: shapeButton(CROSS, t.predict.leave, this.site.leave),
      fresh,
      ...(!run
        ? waiting
        : !question
          ? this.#summary(run)
          : this.#phase === "running"
            ? waiting
            : this.#question(run, question)),
    });
  }

  close() {
    this.#stopWatching();
    this.#presenter(null);
    this.stage.player.pause();
    this.stage.player.select(null);
    this.card.close();
  }
}
