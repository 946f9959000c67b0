// The lesson file. The format is in docs/lesson-files.md, and is fixed for good.
import { findProblem } from "../../catalogue.js";
import { SEARCH_FIELDS } from "../../engine/options.js";
import { grouped } from "../../locales/format.js";

/** @typedef {string | { en?: string, ko?: string }} Text */
/** @typedef {Record<(typeof FIELDS)[number], string>} Search */
/** @typedef {number | "end" | "parting" | { kind: string, state?: number[], from?: number[], before?: boolean }} Anchor */
/** @typedef {{ search: Search, at: Anchor, look?: number[] }} Place */
/** @typedef {{ ask: Text, choices: Text[], answer?: number, why: Text, reveal?: Place }} Question */
/** @typedef {Place & { note: Text, watch: Text, question?: Question }} Stop */
/** @typedef {{ title: Text, stops: Stop[] }} Lesson */
/** @typedef {import("../../locales/site.js").SiteStrings["lesson"]["faults"]} Faults */

const [FORMAT, VERSION] = ["bfscope-lesson", 1];
const KINDS = ["enqueue", "visit", "count", "relax", "skip", "backtrack", "path"];
/** An input in the judge's form holds its own `breaks`. */
const FIELDS = SEARCH_FIELDS.filter((name) => name !== "breaks");
export const [MOST_STOPS, MOST_CHOICES] = [100, 9];
/** In characters. The file's is so much larger because its inputs may be large mazes. */
export const [LONGEST_TEXT, MOST_TEXT, LONGEST_FILE] = [50_000, 1_000_000, 16 << 20];

export class LessonError extends Error {
  /** @param {keyof Faults} code @param {string} [detail] @param {number} [stop] From 1. */
  constructor(code, detail = "", stop = 0) {
    super(code);
    this.code = code;
    this.detail = detail;
    this.stop = stop;
  }

  /** @param {import("../../locales/site.js").SiteStrings} t */
  sentence(t) {
    return (this.stop ? t.lesson.inStop(this.stop) : "") + t.lesson.faults[this.code](this.detail);
  }
}

/** @param {keyof Faults} code @param {number} limit @param {number} [stop] From 1. */
const overLimit = (code, limit, stop) => new LessonError(code, grouped(limit), stop);

/** A text in a language, or else in the one that it has. @param {Text} text @param {"en" | "ko"} language */
export const inLanguage = (text, language) =>
  typeof text === "string" ? text : text[language] || text.en || text.ko || "";

/** Whether a text is meant as a lesson, however damaged and whatever is around it. @param {string} text */
export const looksLikeLesson = (text) => text.includes(FORMAT);

/** @param {unknown} holds @param {string} field */
function need(holds, field) {
  if (!holds) throw new LessonError("field", field);
}

/** @param {any} value */
const isObject = (value) => value?.constructor === Object;
/** @param {any} value */
const isIndex = (value) => Number.isInteger(value) && value >= 0;
/** @param {any} value */
const isStateOrAbsent = (value) =>
  value == null || (Array.isArray(value) && value.length > 0 && value.every(Number.isInteger));

/** @param {any} value @param {string} field @returns {Text} */
function textFrom(value, field) {
  if (typeof (value ?? "") === "string") return value ?? "";
  const { en, ko } = value;
  const isOurs = isObject(value) && ((en ?? ko) != null || !Object.keys(value).length);
  need(isOurs && [en, ko].every((text) => typeof (text ?? "") === "string"), field);
  return { en, ko };
}

/** @param {any} data @returns {Search} */
function searchFrom(data) {
  need(isObject(data), "search");
  need(typeof (data.directed ?? false) === "boolean", "directed");
  const given = { ...data, directed: data.directed ? "1" : "" };
  const fields = FIELDS.map((name) => {
    need(["string", "number"].includes(typeof (given[name] ?? "")), name);
    return [name, String(given[name] ?? "")];
  });
  const search = /** @type {Search} */ (Object.fromEntries(fields));
  need(findProblem(search.problem), "problem");
  need(search.input, "input");
  return search;
}

/** @param {any} data @param {Search} [inherited] @returns {Place} */
function placeFrom({ search, at, look }, inherited) {
  const isEvent = KINDS.includes(at?.kind) && [at.state, at.from].every(isStateOrAbsent);
  need(isIndex(at) || at === "end" || at === "parting" || isEvent, "at");
  need(isStateOrAbsent(look), "look");
  return {
    search: !search && inherited ? inherited : searchFrom(search),
    at,
    look: look ?? undefined,
  };
}

/** @param {any} data @param {Search} search @returns {Question} */
function questionFrom(data, search) {
  need(isObject(data), "question");
  const { choices = [], answer, reveal } = data;
  need(Array.isArray(choices), "choices");
  if (choices.length > MOST_CHOICES) throw overLimit("tooManyChoices", MOST_CHOICES);
  need(answer == null || (isIndex(answer) && answer < choices.length), "answer");
  need(reveal == null || isObject(reveal), "reveal");
  return {
    ask: textFrom(data.ask, "ask"),
    choices: choices.map((/** @type {unknown} */ choice) => textFrom(choice, "choices")),
    answer: answer ?? undefined,
    why: textFrom(data.why, "why"),
    reveal: reveal ? placeFrom(reveal, search) : undefined,
  };
}

/** Checks a parsed file, and gives each stop its own search. Throws a `LessonError`. @param {any} data @returns {Lesson} */
export function lessonFrom(data) {
  if (data?.format !== FORMAT) throw new LessonError("notLesson");
  if (data.version > VERSION) throw new LessonError("newer");
  need(data.version === VERSION, "version");
  need(Array.isArray(data.stops), "stops");
  if (data.stops.length > MOST_STOPS) throw overLimit("tooManyStops", MOST_STOPS);
  /** @type {Stop[]} */
  const stops = [];
  for (const stop of data.stops) {
    try {
      need(isObject(stop), "stops");
      const place = placeFrom(stop, stops.at(-1)?.search);
      const question =
        stop.question == null ? undefined : questionFrom(stop.question, place.search);
      stops.push({
        ...place,
        note: textFrom(stop.note, "note"),
        watch: textFrom(stop.watch, "watch"),
        question,
      });
    } catch (error) {
      throw Object.assign(/** @type {LessonError} */ (error), { stop: stops.length + 1 });
    }
  }
  return { title: textFrom(data.title, "title"), stops };
}

/** @param {Stop} stop */
export const textsOf = ({ note, watch, question }) => [
  note,
  watch,
  ...(question ? [question.ask, question.why, ...question.choices] : []),
];

/** Laying out a very long text would freeze the page. @param {Lesson} lesson */
function checkLengths({ title, stops }) {
  let total = 0;
  for (const [stop, texts] of [[title], ...stops.map(textsOf)].entries()) {
    const strings = texts.flatMap((text) => (typeof text === "string" ? text : [text.en, text.ko]));
    for (const length of strings.map((text) => text?.length ?? 0)) {
      if (length > LONGEST_TEXT) throw overLimit("textTooLong", LONGEST_TEXT, stop);
      total += length;
    }
  }
  if (total > MOST_TEXT) throw overLimit("tooMuchText", MOST_TEXT);
}

/** Reads a lesson that comes from outside. The user's own draft is not held to the limits on length, so that it is never lost. @param {string} text */
export function readLesson(text) {
  if (text.length > LONGEST_FILE) throw overLimit("tooLarge", LONGEST_FILE);
  let data;
  try {
    data = JSON.parse(text);
  } catch {
    throw new LessonError("notJson");
  }
  const lesson = lessonFrom(data);
  checkLengths(lesson);
  return lesson;
}

/** The file's text. What is empty or inherited is left out. @param {Lesson} lesson @param {number} [indent] */
export function writeLesson({ title, stops }, indent) {
  /** @template {Place} T @param {T} place @param {Search} [inherited] */
  const brief = (place, inherited) => ({
    ...place,
    search: JSON.stringify(place.search) === JSON.stringify(inherited) ? undefined : place.search,
  });
  const written = stops.map(({ question, ...stop }, index) => ({
    ...brief(stop, stops[index - 1]?.search),
    question: question && {
      ...question,
      reveal: question.reveal && brief(question.reveal, stop.search),
    },
  }));
  const file = { format: FORMAT, version: VERSION, title, stops: written };
  /** @param {string} name @param {unknown} value */
  const stored = (name, value) => (value === "" ? undefined : name === "directed" || value);
  return JSON.stringify(file, stored, indent);
}
