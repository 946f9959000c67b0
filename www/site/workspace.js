// The site's state, and the commands that change it. Everything on the page redraws from this.
import { findProblem, PROBLEMS } from "../catalogue.js";
import { optionsOf } from "../engine/options.js";
import { pickLanguage } from "../locales/index.js";
import { wordsIn } from "../locales/site.js";
import { siteSpaceOf } from "../spaces/site.js";
import { activityOfLink, lessonActivity, withEditing, withoutLesson } from "./activity.js";
import { ENDS, inputOptionsOf, isInputOption, RULES } from "./input-options.js";
import { Inputs } from "./inputs.js";
import { partAfterEdit, withUsedText } from "./part.js";
import { shownSearch } from "./shown.js";
import { load, save } from "./stored/storage.js";

/** @import { Problem } from "../catalogue.js" */
/** @import { Request } from "../engine/options.js" */
/** @import { Activity, Display } from "./activity.js" */
/** @import { Loan } from "./inputs.js" */
/** @import { Draft } from "./stored/drafts.js" */
/** @import { LessonError, Search } from "./stored/lesson-file.js" */
/** @import { Fault, readLink } from "./stored/link.js" */

/**
 * What a history entry knows of its input that a link does not. `travelled` tells whether Back or
 * Forward led to it, and `covered` is the saved input that Back brings back under a link's.
 * @typedef {{ isOwn?: boolean, covered?: Draft | null, loan?: Loan | null, travelled?: boolean }} Remembered
 */

const PREFERENCES = ["lang", "theme", "code"];

export class Workspace {
  /** By attribute name; an empty one is at its default. @type {Record<string, string>} */
  settings = optionsOf();
  /** The attributes that a link set for its own trace. @type {Record<string, string>} */
  figure = {};
  /** Why the address could not be opened. It stays as it is meanwhile. @type {Fault | LessonError | null} */
  linkFault = null;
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
  /** Why something that was pasted, dropped or chosen could not be opened. @type {Fault | LessonError | null} */
  #fileFault = null;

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

  /** The problem that the user was at, even while a recorded run is shown on another. */
  get ownProblem() {
    return findProblem(this.loan?.leftAt ?? null) ?? this.problem;
  }

  get drafts() {
    return this.#inputs.drafts;
  }

  /** The input in the box: the user's own, or a borrowed one. */
  get draft() {
    return this.#inputs.draft;
  }

  get text() {
    return this.draft.text;
  }

  get loan() {
    return this.#inputs.loan;
  }

  /** What the engine makes of the input in the box. */
  get reading() {
    return this.#inputs.reading;
  }

  /** What the engine makes of the user's own input, even while another is borrowed. */
  get ownReading() {
    return this.#inputs.own;
  }

  get error() {
    return this.reading.error;
  }

  /** Whether the picture is of an earlier input, so that editing it would replace what was typed. */
  get isPictureStale() {
    return this.error !== null && this.text.trim() !== "";
  }

  get fault() {
    return this.#fileFault ?? this.linkFault;
  }

  get language() {
    return pickLanguage(this.settings.lang);
  }

  get t() {
    return wordsIn(this.language);
  }

  /** The search of the user's last good input, in the judge's form. */
  get ownSearch() {
    return this.reading.searchOf(this.problem);
  }

  /** The search on screen. */
  get shown() {
    return shownSearch(this.#activity, this.ownSearch, this.settings.recorded);
  }

  /** Opens an activity in place of the open one. The input stays as it is. @param {Activity} activity @param {Display} [display] */
  enter(activity, display = "page") {
    this.#addHistoryEntry();
    this.#begin(activity, display);
    this.#setFigure({});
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

  /** For the lesson that the address names. @param {LessonError} fault */
  refuseLesson(fault) {
    this.linkFault = fault;
    this.#showFault();
  }

  /** For what was pasted, dropped or chosen. @param {Fault | LessonError} fault */
  refuseFile(fault) {
    this.#fileFault = fault;
    this.#showFault();
  }

  /** Drops the range and the panels that a link chose, and stays at the same step. */
  showEverything() {
    const { speed, unit } = this.figure;
    this.#setFigure({ ...(speed && { speed }), ...(unit && { unit }) });
    this.announce();
  }

  /** Takes a search as the user's input, as a link to it would. @param {Search} search @param {Activity} activity */
  visit({ problem, input, ...settings }, activity) {
    this.#addHistoryEntry();
    this.#begin(activity, "page");
    const draft = { text: input, ...inputOptionsOf(settings) };
    return this.#load({ problem: findProblem(problem), draft, settings, figure: {}, fault: null });
  }

  /** @param {ReturnType<typeof readLink>} link @param {Remembered} [remembered] */
  open(link, remembered) {
    const { activity, display } = activityOfLink(link, Boolean(remembered));
    this.#begin(activity, display);
    if (display !== "embed") return this.#load(link, remembered);
    // A figure in someone's post looks the same for every reader.
    for (const name of PREFERENCES) this.settings[name] = "";
    const draft = link.draft ?? { text: (link.problem ?? PROBLEMS[0]).sample };
    return this.#load({ ...link, draft });
  }

  /** @param {Problem} problem */
  choose(problem) {
    this.#addHistoryEntry();
    this.#dropVariants();
    // Another kind of picture has other layers.
    this.settings.show = "";
    this.#inputs.choose(problem);
    this.#changedInput();
  }

  /** Moves the text to a problem that it suits. This one gets back what it had before. @param {Problem} problem */
  moveTextTo(problem) {
    const { text, part, legend } = this.draft;
    this.drafts.change(this.drafts.finished);
    this.choose(problem);
    this.replace({ text, part, legend });
  }

  /** Notes that the user has finished typing the present text, if it is a good one. */
  finishTyping() {
    if (!this.ownReading.error) this.drafts.finished = this.drafts.present;
  }

  /** @param {Draft} draft @param {unknown} [gesture] Changes that share one undo together. */
  write(draft, gesture) {
    this.finishTyping();
    this.#change(draft, gesture);
  }

  /** Another input altogether, which gets its own place in the history. @param {Draft} draft */
  replace(draft) {
    this.#addHistoryEntry();
    this.write(draft);
  }

  /** Typing, which keeps the options. @param {string} text @param {unknown} gesture @param {Draft} [before] */
  type(text, gesture, before = this.draft) {
    const kept = { ...inputOptionsOf(before), recipe: before.recipe };
    this.#change({ ...kept, text, part: partAfterEdit(before, text) }, gesture);
  }

  /**
   * An edit on the picture or the toolbar, as the whole input in the judge's form.
   * @param {string} input @param {Partial<Draft>} [changes] To the options or the recipe. @param {unknown} [gesture]
   */
  edit(input, changes, gesture) {
    if (this.isPictureStale) return;
    const { draft, problem } = this;
    const kept = inputOptionsOf(
      draft,
      siteSpaceOf(problem).marksEnds ? RULES : [...RULES, ...ENDS],
    );
    this.write(
      { ...kept, ...withUsedText(draft, input), recipe: draft.recipe, ...changes },
      gesture,
    );
  }

  /** Undoes, or redoes. Undoing gives a borrowed input back. @param {boolean} forwards */
  travel(forwards) {
    if (forwards || !this.loan) this.drafts.travel(forwards);
    this.#inputs.loan = null;
    this.#changedInput();
  }

  /** @param {string} name @param {string} value */
  set(name, value) {
    if (isInputOption(name))
      return this.write({ ...this.drafts.present, [name]: value || undefined });
    this.settings[name] = value;
    if (this.loan && name in this.loan) this.#inputs.loan = null;
    if (!PREFERENCES.includes(name)) return this.#changedInput();
    save(name, value);
    return this.#read();
  }

  /** @param {string} show As the attribute. Empty leaves the layers to the picture. */
  setLayers(show) {
    this.settings.show = show;
    this.announce();
  }

  /** @param {string} variant @param {Loan | null} loan An input to show until the comparison ends. */
  compare(variant, loan) {
    this.#addHistoryEntry();
    Object.assign(this.settings, { variant: "", compare: variant });
    this.#activity = withEditing(this.#activity, false);
    this.#inputs.loan = loan;
    this.#changedInput();
  }

  /**
   * Shows a program's own run, on an input that is borrowed until anything about the search changes.
   * @param {string} recorded In its stored form. @param {Request & { input: string }} search @param {Record<string, string>} figure
   */
  showRecorded(recorded, search, figure) {
    this.#addHistoryEntry();
    this.#begin({ kind: "explore" }, "page");
    Object.assign(this.settings, { variant: "", compare: "", show: "" });
    const leftAt = this.ownProblem.id;
    this.#inputs.problem = findProblem(search.problem ?? null) ?? this.problem;
    this.#inputs.loan = { text: search.input, max: "", leftAt, ...inputOptionsOf(search) };
    this.#setFigure(figure);
    return this.replaceRecorded(recorded);
  }

  /** Another form of the run on screen. @param {string} recorded */
  replaceRecorded(recorded) {
    this.settings.recorded = recorded;
    return this.#read();
  }

  /** Ends a comparison, and stays with one of its variants. @param {string} variant */
  runAlone(variant) {
    this.settings.variant = variant;
    this.set("compare", "");
  }

  /** Back to the right search, on the user's own input. */
  stopComparing() {
    this.#inputs.problem = this.ownProblem;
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

  /** @param {Omit<ReturnType<typeof readLink>, "mode" | "lesson" | "stop">} link @param {Remembered} [remembered] */
  #load({ problem, draft, settings, figure, fault }, remembered = {}) {
    const { isOwn, covered, loan = null, travelled } = remembered;
    const inputs = this.#inputs;
    inputs.problem = problem ?? (draft ? PROBLEMS[0] : this.problem);
    inputs.loan = loan;
    // The user's own work that Back brings is the work to save. A reload saves nothing, since
    // another tab may have saved later work.
    const saves = isOwn && travelled;
    if (saves) inputs.choose(inputs.problem);
    if (draft && covered) this.drafts.change(covered);
    if (draft && saves) this.drafts.change(draft);
    else if (draft) this.drafts.visit(draft, isOwn);
    Object.assign(this.settings, optionsOf(), { show: "" }, settings);
    this.#setFigure(figure, fault);
    return this.#read();
  }

  /** @param {Draft} draft @param {unknown} gesture */
  #change(draft, gesture) {
    this.#inputs.loan = null;
    this.drafts.change({ ...draft, text: draft.text.replace(/\r\n?/g, "\n") }, gesture);
    this.#changedInput();
  }

  /** @param {Record<string, string>} figure @param {Fault | null} [fault] */
  #setFigure(figure, fault = null) {
    [this.figure, this.linkFault, this.#fileFault] = [figure, fault, null];
  }

  /** A lesson and the projector have no place for the message. */
  #showFault() {
    this.#activity = withoutLesson(this.#activity);
    if (this.#display === "projector") this.#display = "page";
    this.announce();
  }

  #dropVariants() {
    this.#inputs.loan = null;
    Object.assign(this.settings, { variant: "", compare: "" });
  }

  #addHistoryEntry() {
    this.beforeHistoryEntry();
    this.historyEntry++;
  }

  #changedInput() {
    this.settings.recorded = "";
    this.#activity = withoutLesson(this.#activity);
    this.#setFigure({});
    this.#read();
  }

  #read() {
    return this.#inputs.read(this.settings, () => this.announce());
  }
}
