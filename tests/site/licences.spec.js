import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { noticeOf } from "../../scripts/licences.js";

const headOf = (name) => /^\/\*!.*?\*\//s.exec(readFileSync(`dist/${name}`, "utf8"))[0];

test("each bundle opens with the licences of what is in it", () => {
  const engine = /^bfscope: Copyright.*^serde$.*^wasm-bindgen: Copyright.*^Permission is hereby/ms;
  const packages = /^gifenc: Copyright.*^uqr: Copyright/ms;
  for (const text of [headOf("main.js"), readFileSync("dist/LICENSES.txt", "utf8")]) {
    expect(text).toMatch(engine);
    expect(text).toMatch(packages);
  }
  for (const text of [headOf("bfscope.js"), headOf("bfscope.mjs")]) {
    expect(text).toMatch(engine);
    expect(text).not.toMatch(/^(gifenc|clap|proptest|syn)\b/m);
  }
});

test("a notice gives the same terms once, and keeps every copyright", () => {
  const notice = noticeOf([
    { name: "a", texts: ["MIT License\r\n\r\nCopyright (c) Ann\r\n\r\nUse it\r\nfreely."] },
    { name: "b", texts: ["Copyright 2020 Bo\nCopyright © Cy\nUse it freely.", "Other terms."] },
  ]);
  expect(notice.split("\n\n").slice(1)).toEqual([
    "a: Copyright (c) Ann\nb: Copyright 2020 Bo; Copyright © Cy",
    "Use it\nfreely.",
    "-----",
    "b",
    "Other terms.\n",
  ]);
});
