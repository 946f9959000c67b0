// For a program that the page cannot run: the command that checks it, and the line that logs it.
import { h } from "../../dom.js";
import { copyButton } from "../../panels/copy.js";
import { block } from "./texts.js";

/** @import { DoctorWords } from "../../locales/doctor.js" */
/** @typedef {keyof typeof LANGUAGES} Language */

const LANGUAGES = {
  python: { program: "main.py", visit: 'import sys; print("visit", x, y, file=sys.stderr)' },
  java: { program: "Main.java", visit: 'System.err.println("visit " + x + " " + y);' },
  cpp: { program: "main.cpp", visit: `std::cerr << "visit " << x << ' ' << y << '\\n';` },
  javascript: { program: "main.js", visit: 'console.error("visit", x, y);' },
  other: { program: "-- ./my-program", visit: "visit 0 1" },
};

/** @param {DoctorWords} t @param {string} line */
const toCopy = (t, line) =>
  h(
    "div",
    { class: "to-copy" },
    block(line),
    copyButton(t.copy, t, () => line),
  );

/** @param {DoctorWords} t @param {import("../../catalogue.js").Problem} problem @param {Language} language */
export const commandFor = (t, { name }, language) =>
  h(
    "div",
    {},
    h("h3", {}, t.checkElsewhere),
    toCopy(t, `bfscope check ${name} ${LANGUAGES[language].program}`),
    h("p", { class: "muted" }, t.install),
  );

/** @param {DoctorWords} t @param {Language} language */
export const visitLineFor = (t, language) =>
  h(
    "div",
    {},
    h("p", {}, language === "other" ? t.printVisit : t.addVisit),
    toCopy(t, LANGUAGES[language].visit),
  );
