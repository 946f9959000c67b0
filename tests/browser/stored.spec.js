// What people have published or saved must open in every release.
import { readFileSync } from "node:fs";
import { expect, Site, test } from "./fixtures.js";

const { links, storage } = JSON.parse(readFileSync("tests/stored/version-1.json"));

test("links open to the same input and event", async ({ page, origin }) => {
  const site = new Site(page);
  for (const { fragment, input, length, event } of links) {
    await page.goto("about:blank");
    await page.goto(origin + fragment);
    await expect(site.player).toHaveAttribute("input", input);
    await site.ready();
    expect([await site.get("length"), await site.get("event")]).toEqual([length, event]);
  }
});

test("saved work opens", async ({ page, origin }) => {
  await page.addInitScript((saved) => Object.assign(localStorage, saved), storage);
  await page.goto(origin);
  const site = new Site(page);
  await expect(site.input).toHaveValue("1 1 7\n1 1 4");
  await expect(site.player).toHaveAttribute("input", "1 1 4");
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
});
