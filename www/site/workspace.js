// The site's state, and the commands that change it. Everything on the page redraws from this.
import { findProblem, PROBLEMS } from "../catalogue.js";
import { optionsOf } from "../engine/options.js";
import { pickLanguage } from "../locales/index.js";
import { wordsIn } from "../locales/site.js";
import { activityOfLink, lessonActivity, withEditing, withoutLesson } from "./activity.js";
import { Inputs } from "./inputs.js";
import { Reading } from "./reading.js";
import { shownSearch } from "./shown.js";
import { LessonDraft } from "./stored/lesson-draft.js";
import { load, save } from "./stored/storage.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Activity, Display } from "./activity.js" */
/** @import { Draft } from "./stored/drafts.js" */
/** @import { LessonError, Search } from "./stored/lesson-file.js" */
/** @import { Fault, readLink } from "./stored/link.js" */

const PREFERENCES = ["lang", "theme", "code"];

export class Workspace {
  /** By attribute name; an empty one is at its default. @type {Record<string, string>} */
  settings = optionsOf();
  /** The attributes that a link set for its own trace. @type {Record<string, string>} */
  figure = {};
  /** Why a link, a file or a lesson could not be opened. @type {Fault | LessonError | null} */
  fault = null;
  lessonDraft = new LessonDraft();
  /** What the server has in place of this cached release. @type {"newRelease" | "otherPage" | null} */
  onServer = null;
  /** Counts the changes that Back should undo: another problem, an example, a file. */
  historyEntry = 0;
  beforeHistoryEntry = () => {};
  /** @type {Set<() => void>} */
  listeners = new Set();
  /** @type {Activity} */
  #activity = { kind: "explore" };
  /** @type {Display} */
  #display = "page";
  #inputs = new Inputs();
  #reading = new Reading(this.#inputs, this.settings);

  constructor() {
    for (const name of PREFERENCES) this.settings[name] = String(load(name) ?? "");
  }

  get activity() {
    return this.#activity;
  }

  get display() {
    return this.#display;
  }

  get problem() {
    return this.#inputs.problem;
  }

  get drafts() {
    return this.#inputs.drafts;
  }

  get text() {
    return this.drafts.present.text;
  }

  get borrowing() {
    return this.#inputs.borrowing;
  }

  get cases() {
    return this.#reading.cases;
  }

  get chosenCase() {
    return this.#reading.chosenCase;
  }

  get error() {
    return this.#reading.error;
  }

  get language() {
    return pickLanguage(this.settings.lang);
  }

  get t() {
    return wordsIn(this.language);
  }

  /** The search of the user's last good input, in the judge's form. */
  get ownSearch() {
    return this.#reading.search;
  }

  /** The search on screen. */
  get shown() {
    return shownSearch(this.#activity, this.ownSearch);
  }

  /** Opens an activity in place of the open one. The input stays as it is. @param {Activity} activity @param {Display} [display] */
  enter(activity, display = "page") {
    this.#addHistoryEntry();
    this.#begin(activity, display);
    [this.figure, this.fault] = [{}, null];
    this.announce();
  }

  /** The projector stays on, and a lesson that is already open keeps its stop. @param {string} source @param {{ fromAuthor?: boolean }} [details] */
  openLesson(source, details) {
    const stop = this.#ifOpen(source)?.stop;
    this.enter(lessonActivity(source, { ...details, stop }), this.#display);
  }

  /** Shows the open lesson, or else the user's search, on another display. @param {Display} display */
  showOn(display) {
    this.enter(this.#activity.kind === "lesson" ? this.#activity : { kind: "explore" }, display);
  }

  /** @param {boolean} editing */
  setEditing(editing) {
    this.#activity = withEditing(this.#activity, editing);
    this.announce();
  }

  /** @param {LessonError} fault */
  refuseLesson(fault) {
    this.#activity = withoutLesson(this.#activity);
    // The projector has no place for the message.
    if (this.#display === "projector") this.#display = "page";
    this.fault = fault;
    this.announce();
  }

  /** Takes a search as the user's input, as a link to it would. @param {Search} search @param {Activity} activity */
  visit({ problem, input, ...settings }, activity) {
    this.#addHistoryEntry();
    this.#begin(activity, "page");
    const draft = { text: input };
    return this.#load({ problem: findProblem(problem), draft, settings, figure: {}, fault: null });
  }

  /** @param {ReturnType<typeof readLink>} link */
  open(link) {
    const { activity, display } = activityOfLink(link);
    this.#begin(activity, display);
    if (display !== "embed") return this.#load(link);
    // A figure in someone's post looks the same for every reader.
    for (const name of PREFERENCES) this.settings[name] = "";
    const draft = link.draft ?? { text: (link.problem ?? PROBLEMS[0]).sample };
    return this.#load({ ...link, draft });
  }

  /** @param {Problem} problem */
  choose(problem) {
    this.#addHistoryEntry();
    this.#dropVariants();
    this.#inputs.problem = problem;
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
    this.#addHistoryEntry();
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
    this.#addHistoryEntry();
    Object.assign(this.settings, { variant: "", compare: variant });
    this.#activity = withEditing(this.#activity, false);
    if (input !== undefined) this.#inputs.borrow(input);
    this.#changedInput();
  }

  /** Back to the right search, on the user's own input. */
  stopComparing() {
    this.#dropVariants();
    this.#changedInput();
  }

  flush() {
    this.#inputs.flush();
  }

  announce() {
    for (const listener of this.listeners) listener();
  }

  /** The open activity, if it is this lesson. @param {string} source */
  #ifOpen(source) {
    const open = this.#activity;
    return open.kind === "lesson" && open.source === source ? open : null;
  }

  /** @param {Activity} activity @param {Display} display */
  #begin(activity, display) {
    this.#display = display;
    const open = activity.kind === "lesson" && this.#ifOpen(activity.source);
    // A lesson that is already open carries on, with its answers.
    this.#activity = open
      ? Object.assign(open, { stop: activity.stop, fromAuthor: activity.fromAuthor })
      : activity;
  }

  /** @param {Omit<ReturnType<typeof readLink>, "mode" | "lesson" | "stop">} link */
  #load({ problem, draft, settings, figure, fault }) {
    this.#inputs.problem = problem ?? (draft ? PROBLEMS[0] : this.problem);
    if (draft) this.drafts.visit(draft);
    Object.assign(this.settings, optionsOf(), settings);
    [this.figure, this.fault] = [figure, fault];
    return this.#read();
  }

  #dropVariants() {
    this.#inputs.giveBack();
    Object.assign(this.settings, { variant: "", compare: "" });
  }

  #addHistoryEntry() {
    this.beforeHistoryEntry();
    this.historyEntry++;
  }

  #changedInput() {
    this.#activity = withoutLesson(this.#activity);
    [this.figure, this.fault] = [{}, null];
    this.#read();
  }

  #read() {
    return this.#reading.update(() => this.announce());
  }
}
