// Each `LessonDraft` stands for a tab, and they share one storage.
import { expect, test } from "@playwright/test";
import { blankLesson, LessonDraft } from "../../www/site/stored/lesson-draft.js";

function provide(area, items) {
  const value = { getItem: (key) => items.get(key), setItem: (key, text) => items.set(key, text) };
  Object.defineProperty(globalThis, area, { value, configurable: true });
}

test.beforeEach(() => provide("localStorage", new Map()));
test.afterEach(() => {
  delete globalThis.localStorage;
  delete globalThis.sessionStorage;
});

function type(draft, title) {
  draft.lesson.title = title;
  draft.save();
}

/** What a tab that is opened now finds: its draft, and then the shelf. */
function titles() {
  const { lesson, shelf } = new LessonDraft();
  return [lesson, ...shelf.map((each) => each.lesson)].map(({ title }) => title);
}

test("tabs that edit in turn keep one draft each, and every earlier one", () => {
  const first = new LessonDraft();
  const earlier = Array.from({ length: 25 }, (_, index) => `Earlier ${index}`);
  for (const title of earlier) {
    type(first, title);
    first.replace(blankLesson());
  }
  type(first, "Shared");
  const tabs = { A: first, B: new LessonDraft(), C: new LessonDraft() };
  for (let turn = 1; turn <= 30; turn++)
    for (const [name, tab] of Object.entries(tabs)) type(tab, name + turn);
  expect(titles()).toEqual(["C30", "B30", "A30", ...earlier.reverse()]);
});

test("a draft that one tab discards is not brought back by another", () => {
  const [one, other] = [new LessonDraft(), new LessonDraft()];
  type(one, "Old");
  one.replace(blankLesson());
  type(other, "Other");
  one.shelf[0].discard();
  other.replace({ title: "New", stops: [] });
  expect(titles()).toEqual(["New", "Other"]);
});

test("a tab keeps its own draft through a reload", () => {
  const sessions = { A: new Map(), B: new Map() };
  for (let turn = 1; turn <= 3; turn++) {
    for (const [name, session] of Object.entries(sessions)) {
      provide("sessionStorage", session);
      const tab = new LessonDraft();
      if (turn === 1) tab.replace(blankLesson());
      else expect(tab.lesson.title).toBe(name + (turn - 1));
      type(tab, name + turn);
    }
  }
  provide("sessionStorage", new Map());
  expect(titles()).toEqual(["B3", "A3"]);
});
