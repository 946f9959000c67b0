// The element on other people's pages, each served from a second origin.
import { readFileSync, writeFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import { watchWasmMemory } from "../../scripts/bench/in-page.js";
import { dist, expect } from "./fixtures.js";
import { outputOf, test } from "./host.js";

const PLAYER = "<bfscope-player></bfscope-player>";

test("under a strict policy it is styled, runs, and makes no request", async ({
  page,
  host,
  origin,
}) => {
  const [requests, complaints] = [[], []];
  page.on("request", (request) => requests.push(request.url()));
  page.on(
    "console",
    (message) => message.text().includes("data:,") || complaints.push(message.text()),
  );
  const policy = `default-src 'none'; script-src ${origin} 'wasm-unsafe-eval'`;
  const player = await host(
    'SCRIPT<bfscope-player panels="controls queue code arrays inspector" step="67"></bfscope-player>',
    { "content-security-policy": policy },
  );
  expect(await outputOf(player)).toBe("4\n2\n");
  await expect(page.locator(".queue li").first()).toHaveCSS(
    "background-color",
    "rgb(255, 211, 122)",
  );
  expect([requests.slice(1), complaints]).toEqual([[`${origin}bfscope.js`], []]);
});

test("where wasm is forbidden it says so", async ({ page, host, origin }) => {
  const player = await host(`SCRIPT${PLAYER}`, {
    "content-security-policy": `script-src ${origin}`,
  });
  expect(await outputOf(player)).toBe("no-wasm");
  await expect(page.getByRole("alert")).toContainText("wasm-unsafe-eval");
});

test("it works from a file, and in sandboxed iframes", async ({ page, host, origin }) => {
  const path = test.info().outputPath("post.html");
  writeFileSync(path, `<script src="${pathToFileURL(dist)}/bfscope.js"></script>${PLAYER}`);
  await page.goto(pathToFileURL(path).href);
  expect(await outputOf(page.locator("bfscope-player"))).toBe("4\n2\n");

  await host(`<iframe id="a" sandbox="allow-scripts" srcdoc='SCRIPT${PLAYER}'></iframe>
    <iframe id="b" sandbox="allow-scripts" width="640" height="520" src="${origin}#problem=2206&mode=embed&step=8"></iframe>`);
  expect(await outputOf(page.frameLocator("#a").locator("bfscope-player"))).toBe("4\n2\n");
  await expect(page.frameLocator("#b").locator(".narration")).toContainText("no break is left");
  await expect(page.frameLocator("#b").locator("header")).toBeHidden();
  await expect(page.frameLocator("#b").locator(".transport")).toBeInViewport({ ratio: 1 });
});

test("styles leak neither way, and nothing shifts as it starts", async ({ page, host }) => {
  const player =
    await host(`<style>* { color: red; font: 40px serif; letter-spacing: 9px } button { display: none }</style>
    SCRIPT<p class="queue">after</p><div style="height:3000px"></div><bfscope-player style="width:600px" input="100000 0"></bfscope-player>`);
  const before = await player.boundingBox();
  expect(await player.evaluate((element) => element.length)).toBe(0);
  await outputOf(player);
  expect(await player.boundingBox()).toEqual(before);
  await expect(page.locator(".narration p")).toHaveCSS("color", "rgb(27, 34, 48)");
  await expect(page.locator(".narration p")).toHaveCSS("letter-spacing", "normal");
  await expect(page.locator("p.queue")).toHaveCSS("display", "block");
});

test("it takes no keys unless focused, and leaves the wheel to the page", async ({
  page,
  host,
}) => {
  const player = await host(`SCRIPT${PLAYER}<div style="height:3000px"></div>`);
  await outputOf(player);
  await page.keyboard.press("ArrowRight");
  await page.locator(".stage canvas").press("ArrowRight");
  expect(await player.evaluate((element) => element.step)).toBe(1);
  await page.mouse.move(300, 200);
  await page.mouse.wheel(0, 200);
  await expect.poll(() => page.evaluate(() => scrollY)).toBe(200);
});

test("twenty share one instance, start when near, and idle off screen", async ({ page, host }) => {
  await page.addInitScript(() => {
    const { instantiate } = WebAssembly;
    Object.assign(window, { instances: 0 });
    WebAssembly.instantiate = (...args) => ++window.instances && instantiate(...args);
  });
  const many = '<bfscope-player autoplay loop speed="15"></bfscope-player>'.repeat(19);
  const players = await host(`SCRIPT SCRIPT<bfscope-player input="5"></bfscope-player>${many}`);
  const stepOf = (index) => players.nth(index).evaluate((element) => element.step);
  await expect.poll(() => stepOf(1)).toBeGreaterThan(2);
  await expect(page.getByRole("alert")).toContainText("K is missing");
  expect(await players.last().evaluate((element) => element.length)).toBe(0);
  await players.last().scrollIntoViewIfNeeded();
  await expect.poll(() => stepOf(19)).toBeGreaterThan(1);
  const parked = await stepOf(1);
  await expect.poll(() => stepOf(19)).toBeGreaterThan(9);
  expect([await stepOf(1), await page.evaluate(() => window.instances)]).toEqual([parked, 1]);
});

test("a removed player gives its memory back", async ({ page, host }) => {
  await page.addInitScript(watchWasmMemory);
  await host("SCRIPT<body></body>");
  const sizes = await page.evaluate(async () => {
    const seen = [];
    for (let round = 0; round < 12; round++) {
      document.body.innerHTML =
        '<bfscope-player problem="stones" input="300 400 500"></bfscope-player>';
      await document.querySelector("bfscope-player").ready;
      seen.push(globalThis.wasmMemory.buffer.byteLength);
    }
    return seen;
  });
  expect(sizes[11]).toBeLessThan(sizes[0] * 1.2);
});

test("every attribute reacts to change", async ({ page, host }) => {
  const player = await host(
    'SCRIPT<bfscope-player problem="14442" breaks="0">01<br>10</bfscope-player>',
  );
  const set = (attributes) =>
    player.evaluate(async (element, all) => {
      for (const [name, value] of Object.entries(all)) element.setAttribute(name, value);
      await element.ready;
      return [element.output, element.length, element.step];
    }, attributes);
  expect(await set({})).toEqual(["-1\n", 7, 0]);
  expect((await set({ breaks: 1 }))[0]).toBe("3\n");
  expect(
    await player.evaluate((element) =>
      Object.assign(element, { textContent: "0" }).ready.then(() => element.output),
    ),
  ).toBe("1\n");
  expect(
    await set({ problem: "line-count", input: "5 17", until: "empty", max: 20, from: 4 }),
  ).toEqual(["4\n2\n", 91, 4]);
  await set({
    step: 6,
    to: 9,
    lang: "ko",
    theme: "dark",
    code: "cpp",
    panels: "code controls",
    speed: 30,
  });
  await expect(page.locator(".listing [aria-current]")).toHaveText("int x = q.front();");
  await expect(page.locator(".player")).toHaveCSS("background-color", "rgb(21, 25, 34)");
  await expect(page.locator(".queue")).toHaveCount(0);
  await set({ autoplay: "" });
  await expect.poll(() => player.evaluate((element) => element.step)).toBe(9);
  await expect(page.getByRole("button", { name: "재생", exact: true })).toBeVisible();
  await set({ loop: "" });
  await player.evaluate((element) => element.play());
  await page.waitForFunction(() => document.querySelector("bfscope-player").step === 9);
  await page.waitForFunction(() => document.querySelector("bfscope-player").step < 9);
});

test("markup in an attribute stays text", async ({ page, host }) => {
  const hostile = "<img src=x onerror=document.title=1>";
  const names = [
    "problem",
    "input",
    "until",
    "max",
    "breaks",
    "step",
    "lang",
    "theme",
    "code",
    "panels",
    "speed",
  ];
  const players = await host(
    `SCRIPT${names.map((name) => `<bfscope-player ${name}="${hostile}"></bfscope-player>`).join("")}`,
  );
  for (const player of await players.all()) await outputOf(player);
  await expect(page.getByRole("alert").first()).toContainText("<img src=x");
  expect([await page.locator("img").count(), await page.title()]).toEqual([0, ""]);
});

test("a player removed while recording rejects what waits for it, and can come back", async ({
  page,
  host,
}) => {
  const player = await host(
    'SCRIPT<bfscope-player problem="stones" input="498 499 500"></bfscope-player>',
  );
  const seen = await player.evaluate(async (element) => {
    const names = [];
    // Before the recording has begun, and in the middle of it.
    for (const least of [0, 1]) {
      element.input += " ";
      const waiting = [element.ready, element.seek(1e9)];
      while (element.length < least) await new Promise((resolve) => setTimeout(resolve));
      element.remove();
      for (const { reason } of await Promise.allSettled(waiting)) names.push(reason?.name);
      document.body.append(element);
    }
    return names;
  });
  expect(seen).toEqual(Array(4).fill("AbortError"));
  expect(await outputOf(player)).toBe("0\n");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("moved to an iframe, a popup and back, it keeps its styles, step and keys", async ({
  page,
  host,
}) => {
  const player = await host(`SCRIPT${PLAYER}<iframe width="700" height="600"></iframe>`);
  await player.evaluate((element) => Object.assign(window, { element }).element.seek(5));
  const [popup] = await Promise.all([
    page.waitForEvent("popup"),
    page.evaluate(
      () => void Object.assign(window, { popup: open("", "", "width=800,height=600") }),
    ),
  ]);
  let step = 5;
  for (const [name, place] of [
    ["0", page.frameLocator("iframe")],
    ["popup", popup],
    ["self", page],
  ]) {
    await page.evaluate((to) => {
      // A document with no window can have no styles.
      document.createElement("template").content.append(window.element);
      window[to].document.body.append(window.element);
    }, name);
    await expect(place.locator(".player")).toHaveCSS("display", "flex");
    await expect(place.locator(".narration p")).toHaveCSS("color", "rgb(27, 34, 48)");
    const canvas = place.locator(".stage canvas");
    await canvas.press("ArrowRight");
    await expect(place.locator(".counter input")).toHaveValue(`${++step}`);
    await page.evaluate((width) => {
      window.element.style.width = `${width}px`;
    }, step * 70);
    await expect(canvas).toHaveAttribute("width", `${step * 70 - 2}`);
  }
  await page.evaluate(() => {
    window.popup.document.body.append(window.element);
    Object.defineProperty(document, "hidden", { value: true });
    Object.assign(window.element, { speed: 100, autoplay: true });
  });
  await expect(popup.locator(".counter input")).toHaveValue("100");
});

test("hidden hides a released snippet, whatever its inline style", async ({ host }) => {
  const [, snippet] = readFileSync("tests/stored/version-1-snippets.txt", "utf8").split("\n");
  const player = await host(`SCRIPT${snippet}`);
  await player.evaluate((element) => element.toggleAttribute("hidden"));
  await expect(player).toBeHidden();
  await player.evaluate((element) => element.toggleAttribute("hidden"));
  await expect(player).toBeVisible();
});
