// What the user is working on. Everything on the site changes this, and redraws from it.
import { findProblem, PROBLEMS } from "../catalogue.js";
import { InputError } from "../engine/errors.js";
import { loadEngine } from "../engine/load.js";
import { readCases } from "../engine/request.js";
import { pickLanguage } from "../locales/index.js";
import { wordsIn } from "../locales/site.js";
import { Drafts } from "./stored/drafts.js";
import { LessonDraft } from "./stored/lesson-draft.js";
import { inputParameter } from "./stored/link.js";
import { load, save } from "./stored/storage.js";

/** @typedef {import("../catalogue.js").Problem} Problem */
/** @typedef {import("./stored/drafts.js").Draft} Draft */
/** @typedef {{ problem: string, input: string, until: string, max: string, variant: string,
 *   compare: string }} Shown */

const DEFAULTS = { until: "", max: "", breaks: "", variant: "", compare: "" };
const PREFERENCES = ["lang", "theme", "code"];

export class Workspace {
  problem = findProblem(load("problem")) ?? PROBLEMS[0];
  /** By attribute name; an empty one is at its default. @type {Record<string, string>} */
  settings = { ...DEFAULTS };
  /** The attributes that a link set for its own trace. @type {Record<string, string>} */
  figure = {};
  /** @type {string | null} */
  mode = null;
  /** The open lesson, as a link gives it, and its stop from 0. @type {string | null} */
  lesson = null;
  stop = 0;
  /** @type {import("./stored/lesson-file.js").LessonError | null} */
  lessonFault = null;
  lessonDraft = new LessonDraft();
  editing = false;
  /** Whether a reload would bring a newer bfscope. */
  newRelease = false;
  /** Counts the changes that Back should undo: another problem, an example, a file. */
  chapter = 0;
  beforeChapter = () => {};
  /** @type {InputError | null} */
  error = null;
  /** @type {import("./stored/link.js").Fault | null} */
  linkFault = null;
  /** The cases in the text; none while it has an error. @type {import("../engine/request.js").Case[]} */
  cases = [];
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {Map<Problem, Drafts>} */
  #drafts = new Map();
  /** @type {Map<Problem, Shown>} */
  #lastGood = new Map();
  /** @type {{ own: Draft, lent: Draft } | null} */
  #loan = null;
  #engineReady = false;
  #lastRead = /** @type {unknown[]} */ ([]);
  #linked = { input: "", parameter: /** @type {Record<string, string> | null} */ (null) };

  constructor() {
    for (const name of PREFERENCES) this.settings[name] = String(load(name) ?? "");
  }

  get drafts() {
    const drafts = this.#drafts.get(this.problem) ?? new Drafts(this.problem);
    this.#drafts.set(this.problem, drafts);
    return drafts;
  }

  get text() {
    return this.drafts.present.text;
  }

  get language() {
    return pickLanguage(this.settings.lang);
  }

  get t() {
    return wordsIn(this.language);
  }

  get chosenCase() {
    return this.cases.at(this.drafts.present.choice ?? 0) ?? this.cases.at(0);
  }

  /** What the player runs: the last good input of this problem, in the judge's form. @returns {Shown} */
  get shown() {
    const { id, sample } = this.problem;
    return (
      this.#lastGood.get(this.problem) ?? {
        problem: id,
        input: sample,
        until: "",
        max: "",
        variant: "",
        compare: "",
      }
    );
  }

  /** The shown search as link parameters. `unlinked` stands for an input that is too large. */
  linkParameters() {
    const { input, problem: _, ...options } = this.shown;
    if (this.#linked.input !== input) {
      this.#linked = { input, parameter: inputParameter(input, this.drafts.present.recipe) };
    }
    return {
      problem: this.problem.number,
      ...(this.#linked.parameter ?? { unlinked: "1" }),
      ...options,
    };
  }

  lessonParameters() {
    return { lesson: this.lesson ?? "", stop: this.stop ? this.stop + 1 : "" };
  }

  /** Starts or ends a mode and a lesson. The input stays as it is. @param {string | null} mode @param {string | null} [lesson] */
  enter(mode, lesson = null) {
    this.#beginChapter();
    if (lesson !== this.lesson) this.stop = 0;
    Object.assign(this, {
      mode,
      lesson,
      figure: {},
      editing: false,
      linkFault: null,
      lessonFault: null,
    });
    this.announce();
  }

  /** @param {number} stop */
  setStop(stop) {
    this.stop = stop;
    this.announce();
  }

  /** @param {import("./stored/lesson-file.js").LessonError} fault */
  refuseLesson(fault) {
    // The projector has no place for the message.
    Object.assign(this, {
      lesson: null,
      lessonFault: fault,
      mode: this.mode === "present" ? null : this.mode,
    });
    this.announce();
  }

  /** Shows a lesson's search, as a link to it would. @param {import("./stored/lesson-file.js").Search} search @param {string | null} mode */
  visit({ problem, input, ...settings }, mode) {
    this.#beginChapter();
    const link = { problem: findProblem(problem), draft: { text: input }, settings, mode };
    return this.open({ ...link, fault: null, figure: {}, lesson: null, stop: 0 });
  }

  /** @param {Problem} problem */
  choose(problem) {
    this.#beginChapter();
    this.#dropVariants();
    this.problem = problem;
    save("problem", problem.id);
    this.#changedInput();
  }

  /** @param {Draft} draft @param {unknown} [gesture] Changes that share one undo together. */
  write(draft, gesture) {
    this.drafts.change({ ...draft, text: draft.text.replace(/\r\n?/g, "\n") }, gesture);
    this.#changedInput();
  }

  /** Another input altogether, which gets its own place in the history. @param {Draft} draft */
  replace(draft) {
    this.#beginChapter();
    this.write(draft);
  }

  /** A change to the text that keeps what it was generated from. @param {string} text @param {unknown} [gesture] */
  edit(text, gesture) {
    this.write({ text, recipe: this.drafts.present.recipe }, gesture);
  }

  /** Undoes, or redoes. @param {boolean} forwards */
  travel(forwards) {
    this.drafts.travel(forwards);
    this.#changedInput();
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    this.settings[name] = value;
    if (!PREFERENCES.includes(name)) return this.#changedInput();
    save(name, value);
    return this.#read();
  }

  /** @param {string} variant @param {string} [input] One to borrow, until the comparison ends. */
  compare(variant, input) {
    this.#beginChapter();
    Object.assign(this.settings, { variant: "", compare: variant });
    this.editing = false;
    if (input !== undefined) {
      const own = this.borrowing ? this.#loan?.own : this.drafts.present;
      this.drafts.visit({ text: input });
      this.#loan = { own: own ?? this.drafts.present, lent: this.drafts.present };
    }
    this.#changedInput();
  }

  get borrowing() {
    return this.#loan?.lent === this.drafts.present;
  }

  /** Back to the right search, on the user's own input. */
  stopComparing() {
    this.#dropVariants();
    this.#changedInput();
  }

  #dropVariants() {
    if (this.#loan && this.borrowing) this.drafts.visit(this.#loan.own);
    Object.assign(this.settings, { variant: "", compare: "" });
  }

  /** @param {boolean} editing */
  setEditing(editing) {
    this.editing = editing;
    this.announce();
  }

  /** @param {ReturnType<typeof import("./stored/link.js").readLink>} link */
  open({ problem, draft, fault, settings, figure, mode, lesson, stop }) {
    this.problem = problem ?? (draft || mode === "embed" ? PROBLEMS[0] : this.problem);
    if (draft || mode === "embed") this.drafts.visit(draft ?? { text: this.problem.sample });
    // A figure in someone's post looks the same for every reader.
    if (mode === "embed") for (const name of PREFERENCES) this.settings[name] = "";
    Object.assign(this.settings, DEFAULTS, settings);
    Object.assign(this, {
      figure,
      mode,
      lesson,
      stop,
      linkFault: fault,
      lessonFault: null,
      editing: false,
    });
    return this.#read();
  }

  flush() {
    for (const drafts of this.#drafts.values()) drafts.flush();
  }

  announce() {
    for (const listener of this.listeners) listener();
  }

  #beginChapter() {
    this.beforeChapter();
    this.chapter++;
  }

  #changedInput() {
    Object.assign(this, { figure: {}, lesson: null, linkFault: null, lessonFault: null });
    this.#read();
  }

  async #read() {
    try {
      if (!this.#engineReady) this.#engineReady = Boolean(await loadEngine());
      const { problem, text } = this;
      const { until, breaks, variant, compare } = this.settings;
      const max = problem.view === "line" ? this.settings.max : "";
      const key = [problem, text, until, max, breaks, variant, compare];
      if (key.some((part, index) => part !== this.#lastRead[index])) {
        [this.#lastRead, this.cases, this.error] = [key, [], null];
        if (compare) readCases({ problem: problem.id, variant: compare });
        this.cases = readCases({ problem: problem.id, input: text, until, max, breaks, variant });
      }
      const input = this.chosenCase?.text;
      if (input)
        this.#lastGood.set(problem, { problem: problem.id, input, until, max, variant, compare });
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error = error;
    }
    this.announce();
  }
}
