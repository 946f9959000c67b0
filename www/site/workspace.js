// What the user is working on. Everything on the site changes this and redraws from it.
import { PROBLEMS } from "../catalogue.js";
import { InputError } from "../engine/errors.js";
import { loadEngine } from "../engine/load.js";
import { validate } from "../engine/request.js";
import { pickLanguage, STRINGS } from "../locales/index.js";
import { SITE_STRINGS } from "../locales/site.js";

export class Workspace {
  problem = PROBLEMS[0];
  /** Each problem's text, by id. @type {Record<string, string>} */
  texts = {};
  /** Attributes for the player, by name. */
  settings = { until: "answer", max: "", theme: "auto", lang: pickLanguage() };
  /** @type {InputError | null} */
  error = null;
  /** @type {Set<() => void>} */
  listeners = new Set();
  #engineReady = false;

  get text() {
    return this.texts[this.problem.id] ?? this.problem.sample;
  }

  get t() {
    const language = pickLanguage(this.settings.lang);
    return { ...STRINGS[language], ...SITE_STRINGS[language] };
  }

  get request() {
    const { until, max } = this.settings;
    return {
      problem: this.problem.id,
      input: this.text,
      until,
      max: this.problem.view === "line" ? max : "",
    };
  }

  /** @param {{ problem?: import("../catalogue.js").Problem, text?: string, settings?: Record<string, string> }} change */
  async update({ problem = this.problem, text, settings }) {
    this.problem = problem;
    if (text !== undefined) this.texts[problem.id] = text.replace(/\r\n?/g, "\n");
    Object.assign(this.settings, settings);
    try {
      if (!this.#engineReady) this.#engineReady = Boolean(await loadEngine());
      validate(this.request);
      this.error = null;
    } catch (error) {
      if (!(error instanceof InputError)) throw error;
      this.error = error;
    }
    for (const listener of this.listeners) listener();
  }
}
