import { expect, test } from "@playwright/test";
import { partAfterEdit, placedInText, usedText } from "../../www/site/part.js";

test("a part follows the edits of its text, unless one crosses its end", () => {
  const draft = { text: "ab 5 17 cd", part: [3, 7] };
  for (const [text, used] of [
    ["ab 5 177 cd", "5 177"],
    ["ab 17 cd", "17"],
    ["xab 5 17 cd", "5 17"],
    ["ab 5 17 c", "5 17"],
    ["ab 5 1d", "ab 5 1d"],
    ["ab  cd", "ab  cd"],
    ["4 6", "4 6"],
  ])
    expect(usedText({ text, part: partAfterEdit(draft, text) }), text).toBe(used);
});

test("a place in the part becomes its place in the text", () => {
  const draft = { text: "one\n😀 5\nx", part: [7, 10] };
  expect(placedInText({ line: 1, column: 1 }, draft)).toEqual({ line: 2, column: 3 });
  expect(placedInText({ line: 2, column: 1 }, draft)).toEqual({ line: 3, column: 1 });
});
