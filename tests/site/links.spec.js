// A link is read as its sender meant it, after HTML or a sentence has altered it.
import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { PROBLEMS } from "../../www/catalogue.js";
import { fragmentOf, readLink } from "../../www/site/stored/link.js";
import { readCases } from "../engine.js";

const stored = (name) => JSON.parse(readFileSync(`tests/stored/${name}.json`));
const WRITTEN = [
  ...stored("version-1").links.map(({ fragment }) => fragment),
  stored("version-1-teaching").lessonLink,
  ...PROBLEMS.flatMap(({ id }) => {
    const written = readCases({ problem: id })[0].text.trim();
    return [written, `${written}\n`].map((input) => fragmentOf({ problem: id, input }));
  }),
  fragmentOf({ problem: 12851, input: "1 1\n" }),
  fragmentOf({ problem: 2206, input: "2 3\n.S#\n.E.\n" }),
  fragmentOf({ problem: 2206, input: "SE\n.." }),
  fragmentOf({ problem: 2206, input: "0 &amp; 0", autoplay: 1, speed: 0.5 }),
  "#lesson=stones&stop=2",
  "#problem=12851&input=5+17&loop",
];

test("escaped ampersands and a sentence's marks change nothing", () => {
  for (const fragment of WRITTEN) {
    const meant = JSON.stringify(readLink(fragment));
    const misread = [];
    for (const ampersand of ["&", "&amp;", "&amp;amp;", "&#38;", "&%2338;", "&amp%3B"]) {
      for (const end of ["", ".", ")", ").", ".)", ",", "]", "!", "'"]) {
        const altered = fragment.replaceAll("&", ampersand) + end;
        const read = readLink(altered);
        // Under a grid with no header a dot may be a row that was cut short, and the page says so.
        const isNamed = read.fault === "strayDot" && !/input=\d/.test(fragment);
        if (JSON.stringify(read) !== meant && !isNamed) misread.push(altered);
      }
    }
    expect(misread).toEqual([]);
  }
});

test("a Korean particle is dropped, unless it may be part of a name", () => {
  for (const fragment of ["#problem=12851&step=12", "#lesson=stones", "#problem=2206&loop"]) {
    for (const end of ["를", encodeURI("에서."), ")을"])
      expect(readLink(fragment + end), fragment + end).toEqual(readLink(fragment));
  }
  expect(readLink("#problem=graph&input=a+b역&goal=b역").draft).toMatchObject({ goal: "b역" });
});

test("a mark that belongs to a typed input stays in it", () => {
  for (const input of [
    ...[".", "...", "S.E.", "1 1\n.", "1 1 2\n.", "1 3\n...", "S\nE\n.", "SE\n..", "S.#\n.."],
    ...["(5,17)", "[[0,1],[0,0]]", "'01','00'", "array([[0]])"],
  ]) {
    const link = readLink(`#problem=2206&input=${input.replaceAll("\n", "%0A")}`);
    expect([link.draft.text, link.fault]).toEqual([input, null]);
  }
});

test("a dot that could be either is kept, and named", () => {
  const { draft, fault } = readLink("#problem=2206&input=S.%0A.E%0A.");
  expect([draft.text, fault]).toEqual(["S.\n.E\n.", "strayDot"]);
});

test("a written link ends in a letter or a digit, and holds its whole value", () => {
  for (let code = 32; code < 127; code++) {
    const input = `5 17${String.fromCharCode(code)}`;
    const fragment = fragmentOf({ input });
    expect(fragment).toMatch(/[a-z\d]$/i);
    expect(readLink(fragment).draft.text).toBe(input);
  }
});

test("a flag in a link is on whatever its value", () => {
  expect(readLink("#autoplay=false&loop").figure).toEqual({ autoplay: "1", loop: "1" });
});
