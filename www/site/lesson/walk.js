// Takes the player through a lesson's stops, with a card for each.
import { clamp } from "../../clamp.js";
import { assign, button, h, shapeButton } from "../../dom.js";
import { CROSS, card, choiceButton, verdict } from "../guide/card.js";
import { frameAction, release, veil } from "../guide/stage.js";
import { inLanguage } from "../stored/lesson-file.js";
import { stepOf } from "./anchors.js";

/** In place of a choice, where the answer was shown without one. */
const SHOWN = -1;

export class Walk {
  card = card("lesson");
  /** One past the last stop is the lesson's end. */
  index = 0;
  /** The choice made at each stop. @type {Map<number, number>} */
  #choices = new Map();
  /** The step that the card speaks of. Null while it is sought, and NaN if there is none. @type {number | null} */
  #step = null;
  #turn = 0;
  #return = button("", () => this.#showPlace(), { class: "link", hidden: true });
  #watch = () => {
    this.#return.hidden =
      !Number.isInteger(this.#step) || this.stage.player.playback.step === this.#step;
  };

  /**
   * @param {import("../guide/stage.js").Stage} stage
   * @param {import("../stored/lesson-file.js").Lesson} lesson
   * @param {{ moved?: (index: number) => void, leave?: () => void, onward?: () => Node[] }} site What the page around it adds.
   */
  constructor(stage, lesson, site) {
    this.stage = stage;
    this.lesson = lesson;
    this.site = site;
    stage.player.listeners.add(this.#watch);
  }

  get title() {
    const { t, language } = this.stage.reader;
    return inLanguage(this.lesson.title, language) || t.lesson.untitled;
  }

  get progress() {
    const { length } = this.lesson.stops;
    return this.index < length ? `${this.index + 1} / ${length}` : "";
  }

  get search() {
    return this.#stop.search;
  }

  get #stop() {
    return this.lesson.stops[Math.min(this.index, this.lesson.stops.length - 1)];
  }

  get #isAsking() {
    return Boolean(this.lesson.stops[this.index]?.question) && !this.#choices.has(this.index);
  }

  /** @param {number} index */
  go(index) {
    this.index = clamp(index, 0, this.lesson.stops.length);
    this.site.moved?.(this.index);
    this.#showPlace();
    this.render(true);
  }

  /** Forwards, a question shows its answer first; backwards, it is asked again first. @param {boolean} forwards */
  advance(forwards) {
    if (forwards && this.#isAsking) return this.#choose(SHOWN);
    const askAgain = !forwards && this.#choices.delete(this.index);
    this.go(askAgain ? this.index : this.index + (forwards ? 1 : -1));
  }

  /** @param {number} choice */
  #choose(choice) {
    this.#choices.set(this.index, choice);
    this.#showPlace();
    this.render();
  }

  async #showPlace() {
    const { element, player } = this.stage;
    const [turn, asking] = [++this.#turn, this.#isAsking];
    const { search, at, look } = (!asking && this.#stop.question?.reveal) || this.#stop;
    this.#step = null;
    element.dataset.guided = search.compare ? "pair" : "";
    assign(element, search);
    // The player shows its own errors.
    await element.ready.catch(() => {});
    const { run, playback } = player;
    if (turn !== this.#turn || !run) return;
    const step = stepOf(at, run, player.comparison);
    this.#step = step ?? Number.NaN;
    playback.to = asking && step !== null ? step : Number.POSITIVE_INFINITY;
    playback.jump(step ?? 0);
    player.select(look ? run.idOf(look) : null);
    frameAction(this.stage);
    if (step === null) this.render();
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
    const marked = [...this.#choices].filter(
      ([index, choice]) =>
        choice !== SHOWN && this.lesson.stops[index].question?.answer !== undefined,
    );
    const right = marked.filter(
      ([index, choice]) => this.lesson.stops[index].question?.answer === choice,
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
        marked.length > 0 && h("p", {}, t.lesson.score(right.length, marked.length)),
      ),
      h(
        "div",
        { class: "choices onward" },
        ...(this.site.onward?.() ?? []),
        button(t.lesson.again, again),
      ),
    ];
  }

  /** @param {boolean} [fresh] Whether this is another stop. */
  render(fresh) {
    const { t, language } = this.stage.reader;
    const { stops } = this.lesson;
    const { note, watch, question, at } = this.#stop;
    const [ended, asking] = [this.index === stops.length, this.#isAsking];
    const answered = this.#choices.has(this.index);
    veil(this.stage, asking ? t.lesson.veil : null, { skip: typeof at === "object" && at.before });
    this.#return.textContent = t.lesson.backToStop;
    const hint = !answered && inLanguage(watch, language);
    const asked = question && this.#question(question);
    this.card.element.classList.toggle("answered", answered);
    this.card.show({
      title: this.title,
      progress: this.progress,
      leave: this.site.leave && shapeButton(CROSS, t.lesson.leave, this.site.leave),
      fresh,
      body: ended
        ? this.#ending()
        : [
            h(
              "div",
              {},
              Number.isNaN(this.#step) &&
                h("p", { class: "fault", role: "alert" }, t.lesson.noSuchStep),
              h("p", { class: "note" }, inLanguage(note, language)),
              hint && h("p", { class: "watch" }, h("b", {}, t.lesson.watch), " ", hint),
              answered && asked,
            ),
            question && h("div", {}, answered ? this.#verdict(question) : asked),
          ],
      foot: [
        button(t.lesson.back, () => this.go(this.index - 1), {
          id: "lesson-back",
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
    this.stage.player.listeners.delete(this.#watch);
    delete this.stage.element.dataset.guided;
    release(this.stage);
    this.card.close();
  }
}
