// Takes the player through a lesson's stops, with a card for each.
import { clamp } from "../../clamp.js";
import { button, h, shapeButton } from "../../dom.js";
import { CROSS, card, choiceButton, verdict } from "../guide/card.js";
import { inLanguage } from "../stored/lesson-file.js";
import { stepOf } from "./anchors.js";
import { isAsking, placeOf, stopOf } from "./progress.js";

/** @import { Stage } from "../guide/stage.js" */
/** @import { Lesson } from "../stored/lesson-file.js" */
/** @import { Progress } from "./progress.js" */

/** In place of a choice, where the answer was shown without one. */
const SHOWN = -1;

export class Walk {
  card = card("lesson");
  /** The stop that the card shows. */
  #shownIndex = 0;
  /** The step that the card speaks of. Null while it is sought, and NaN if there is none. @type {number | null} */
  #step = null;
  #turn = 0;
  /** A question to the class, which takes the card's place. */
  #prompt = "";
  #return = button("", () => this.#showPlace(), { class: "link", hidden: true });
  #progress;
  #presenter;
  #stopWatching;

  /**
   * @param {Stage} stage
   * @param {Lesson} lesson
   * @param {Progress} progress The walk changes it, and then calls `progressed`, in which the page
   *   must give the player the search of `placeOf`.
   * @param {{ progressed: () => void, leave?: () => void, onward?: () => Node[] }} site What the page around it adds.
   */
  constructor(stage, lesson, progress, site) {
    this.stage = stage;
    this.lesson = lesson;
    this.site = site;
    this.#progress = progress;
    this.#presenter = stage.player.presenter();
    this.#stopWatching = stage.player.onFrame(() => {
      this.#return.hidden =
        !Number.isInteger(this.#step) || stage.player.playback.step === this.#step;
    });
  }

  get index() {
    return this.#progress.stop;
  }

  /** Whether something else, such as the Back button, has changed the stop. */
  get isBehind() {
    return this.#shownIndex !== this.index;
  }

  get title() {
    const { t, language } = this.stage.reader;
    return inLanguage(this.lesson.title, language) || t.lesson.untitled;
  }

  get progress() {
    const { length } = this.lesson.stops;
    return this.index < length ? `${this.index + 1} / ${length}` : "";
  }

  get hasQuestion() {
    return Boolean(this.lesson.stops[this.index]?.question);
  }

  get #choices() {
    return this.#progress.answers;
  }

  get #stop() {
    return stopOf(this.lesson, this.#progress);
  }

  get isAsking() {
    return isAsking(this.lesson, this.#progress);
  }

  /** @param {number} index */
  go(index) {
    this.#shownIndex = this.#progress.stop = clamp(index, 0, this.lesson.stops.length);
    this.site.progressed();
    this.#showPlace();
    this.render(true);
  }

  /** Forwards, a question shows its answer first; backwards, it is asked again first. @param {boolean} forwards */
  advance(forwards) {
    if (forwards && this.isAsking) return this.#choose(SHOWN);
    const askAgain = !forwards && this.#choices.delete(this.index);
    this.go(askAgain ? this.index : this.index + (forwards ? 1 : -1));
  }

  /** @param {string} prompt Empty to bring the stop's own words back. */
  showPrompt(prompt) {
    if (prompt === this.#prompt) return;
    this.#prompt = prompt;
    this.render();
  }

  /** @param {number} choice */
  #choose(choice) {
    this.#choices.set(this.index, choice);
    this.site.progressed();
    this.#showPlace();
    this.render();
  }

  async #showPlace() {
    const { player } = this.stage;
    const turn = ++this.#turn;
    const { search, at, look } = placeOf(this.lesson, this.#progress);
    this.#step = null;
    this.card.element.classList.toggle("comparing", Boolean(search.compare));
    await player.settled();
    const { run } = player;
    if (turn !== this.#turn || !run) return;
    const step = stepOf(at, run, player.comparison);
    this.#step = step ?? Number.NaN;
    this.#present();
    player.jump(step ?? 0);
    player.select(look ? run.idOf(look) : null);
    player.frameStep();
    if (step === null) this.render();
  }

  /** While a question is open, the player neither passes its step nor gives the answer away. */
  #present() {
    if (!this.isAsking) return this.#presenter({ guided: true });
    const [{ at }, step] = [this.#stop, this.#step ?? Number.NaN];
    this.#presenter({
      guided: true,
      range: Number.isNaN(step) ? undefined : { from: 0, to: step },
      mask: {
        caption: this.stage.reader.t.lesson.captionHidden,
        skippedMove: typeof at === "object" && at.before,
      },
    });
  }

  /** @param {import("../stored/lesson-file.js").Question} question */
  #question({ ask, choices, answer }) {
    const { language } = this.stage.reader;
    const chosen = this.#choices.get(this.index);
    const marked = answer !== undefined && chosen !== SHOWN;
    /** @param {number} index */
    const outcome = (index) =>
      chosen === undefined
        ? null
        : index === answer
          ? "right"
          : marked && index === chosen
            ? "wrong"
            : "idle";
    const buttons = choices.map((choice, index) =>
      choiceButton(
        index,
        [inLanguage(choice, language)],
        () => this.#choose(index),
        outcome(index),
      ),
    );
    return h(
      "div",
      {},
      h("p", { class: "ask" }, inLanguage(ask, language)),
      h("div", { class: "choices" }, ...buttons),
    );
  }

  /** @param {import("../stored/lesson-file.js").Question} question */
  #verdict({ answer, why }) {
    const { t, language } = this.stage.reader;
    const chosen = this.#choices.get(this.index);
    return verdict(answer === undefined || chosen === SHOWN ? null : chosen === answer, t, [
      inLanguage(why, language),
    ]);
  }

  #ending() {
    const { t } = this.stage.reader;
    const outcomes = this.lesson.stops.flatMap(({ question }, index) => {
      const choice = this.#choices.get(index) ?? SHOWN;
      if (question?.answer === undefined) return [];
      return choice === SHOWN ? "skipped" : choice === question.answer ? "right" : "wrong";
    });
    const [right, skipped] = ["right", "skipped"].map(
      (kind) => outcomes.filter((outcome) => outcome === kind).length,
    );
    const again = () => {
      this.#choices.clear();
      this.go(0);
    };
    return [
      h(
        "div",
        {},
        h("p", { class: "ask" }, t.lesson.finished),
        skipped < outcomes.length &&
          h(
            "p",
            {},
            t.lesson.score(right, outcomes.length),
            skipped > 0 && ` ${t.lesson.skipped(skipped)}`,
          ),
      ),
      h(
        "div",
        { class: "choices onward" },
        ...(this.site.onward?.() ?? []),
        button(t.lesson.again, again),
      ),
    ];
  }

  #body() {
    if (this.#prompt) return [h("p", { class: "ask prompt", role: "status" }, this.#prompt)];
    if (this.index === this.lesson.stops.length) return this.#ending();
    const { t, language } = this.stage.reader;
    const { note, watch, question } = this.#stop;
    const answered = this.#choices.has(this.index);
    const hint = !answered && inLanguage(watch, language);
    const asked = question && this.#question(question);
    return [
      h(
        "div",
        {},
        Number.isNaN(this.#step) && h("p", { class: "fault", role: "alert" }, t.lesson.noSuchStep),
        h("p", { class: "note" }, inLanguage(note, language)),
        hint && h("p", { class: "watch" }, h("b", {}, t.lesson.watch), " ", hint),
        answered && asked,
      ),
      question && h("div", {}, answered ? this.#verdict(question) : asked),
    ];
  }

  /** @param {boolean} [fresh] Whether this is another stop. */
  render(fresh) {
    const { t } = this.stage.reader;
    const { question } = this.#stop;
    const [ended, asking] = [this.index === this.lesson.stops.length, this.isAsking];
    this.#present();
    this.#return.textContent = t.lesson.backToStop;
    this.card.element.classList.toggle("answered", this.#choices.has(this.index));
    this.card.show({
      title: this.title,
      progress: this.progress,
      leave: this.site.leave && shapeButton(CROSS, t.lesson.leave, this.site.leave),
      fresh,
      body: this.#body(),
      foot: [
        button(t.lesson.back, () => this.go(this.index - 1), {
          id: "lesson-back",
          "data-repeats": true,
          disabled: this.index === 0,
        }),
        this.#return,
        !ended &&
          button(asking ? t.lesson.showAnswer : t.lesson.next, () => this.advance(true), {
            id: "lesson-next",
            class: asking && question?.choices.length ? "" : "primary",
          }),
      ],
    });
  }

  close() {
    this.#turn++;
    this.#stopWatching();
    this.#presenter(null);
    this.stage.player.pause();
    this.stage.player.select(null);
    this.card.close();
  }
}
