import { readdirSync, readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";

test("every code that the engine can give has its sentence", () => {
  const files = readdirSync("src", { recursive: true }).filter((name) => name.endsWith(".rs"));
  const source = files.map((name) => readFileSync(`src/${name}`, "utf8")).join("");
  const codes = [...source.matchAll(/(?:Error::new|\.error)\("([a-z-]+)"\)/g)].map(
    ([, code]) => code,
  );
  const sentences = JSON.parse(readFileSync("src/messages/en.json"));
  expect(codes.length).toBeGreaterThan(30);
  expect(codes.filter((code) => !sentences[code])).toEqual([]);
});
