import { readFileSync } from "node:fs";
import { join } from "node:path";
import { test as base, expect } from "@playwright/test";
import { filesOf, serve } from "../../scripts/serve.js";
import { root } from "../../scripts/setup/shell.js";

export const dist = join(root, "dist");
export const cases = (name) => JSON.parse(readFileSync(join(root, `tests/cases/${name}.json`)));

/** The site as a user drives it. */
export class Site {
  constructor(page) {
    this.page = page;
    this.player = page.locator("bfscope-player").first();
    this.canvas = this.player.locator(".stage canvas").first();
    this.input = page.locator("#input");
    this.message = page.locator("#message");
  }

  /** Picks a problem in the gallery. Both clicks come in one task, so no picture is drawn. */
  async pick(problem) {
    await this.page.locator("#problem").evaluate((opener, id) => {
      opener.click();
      document.querySelector(`#gallery[open] [data-problem="${id}"]`).click();
    }, problem);
  }

  async choose(problem, input) {
    await this.pick(problem);
    if (input !== undefined) await this.input.fill(input);
    await this.input.blur();
    await this.ready();
  }

  async example(problem, name) {
    await this.pick(problem);
    await this.page.selectOption("#examples", name);
    await this.ready();
  }

  async set(name, value) {
    await this.page.click("#open-settings");
    await this.page.selectOption(`#${name}`, value);
    await this.page.keyboard.press("Escape");
    await this.ready();
  }

  /** Opens "Why wrong?" at the output, with the focus in its box. */
  async giveOutput() {
    await this.button("Why wrong?").click();
    await this.page.getByRole("radio", { name: "I only have its output" }).check();
    await this.page.focus("#doctor-printed");
  }

  /** Opens "Why wrong?" at the known mistakes. */
  async listMistakes() {
    await this.button("Why wrong?").click();
    await this.page.click("#known-mistakes summary");
  }

  /** Picks a form in the open Share dialog, by way of the choice that it is under. */
  async shareAs(form) {
    const way = { Link: "Link", GIF: "Image", PNG: "Image" }[form] ?? "Embed";
    for (const name of new Set([way, form]))
      await this.page.getByRole("radio", { name, exact: true }).check();
  }

  /** Pastes or drops on the page, or on an element of it. Numbers are a file's bytes. */
  hand(type, content, { on = "body", fileType = "" } = {}) {
    return this.page.locator(on).evaluate(
      (target, [type, content, fileType]) => {
        const data = new DataTransfer();
        if (typeof content === "string") data.setData("text/plain", content);
        else data.items.add(new File([Uint8Array.from(content)], "case", { type: fileType }));
        const init = { bubbles: true, cancelable: true, clipboardData: data, dataTransfer: data };
        target.dispatchEvent(
          type === "paste" ? new ClipboardEvent(type, init) : new DragEvent(type, init),
        );
      },
      [type, content, fileType],
    );
  }

  /** A problem's text as the next visit would find it. */
  saved = (problem) =>
    this.page.evaluate(
      (key) => JSON.parse(localStorage.getItem(key))?.text,
      `bfscope:1:input:${problem}`,
    );
  ready = () => this.player.evaluate((player) => player.ready);
  get = (member) => this.player.evaluate((player, name) => player[name], member);
  search = () =>
    this.player.evaluate((player) =>
      Object.fromEntries([...player.attributes].map(({ name, value }) => [name, value])),
    );
  seek = (step) => this.player.evaluate((player, to) => player.seek(to), step);
  button = (name) => this.page.getByRole("button", { name, exact: true });
  /** The picture, once the frames that are due have been drawn. */
  picture = () =>
    this.canvas.evaluate(async (canvas) => {
      for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
      return canvas.toDataURL();
    });
}

export const test = base.extend({
  contextOptions: { reducedMotion: "reduce" },
  origin: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
    async ({}, use) => {
      const server = await serve(filesOf(dist));
      await use(server.url);
      server.close();
    },
    { scope: "worker" },
  ],
  /** What the test's pages left uncaught or reported. A test that expects one takes it out. */
  exceptions: async ({ context }, use) => {
    const exceptions = [];
    context.on("weberror", (report) =>
      exceptions.push(report.error().stack || `${report.error()}`),
    );
    await use(exceptions);
    expect(exceptions).toEqual([]);
  },
  page: async ({ page, exceptions: _ }, use) => use(page),
  site: async ({ page, origin }, use) => {
    await page.goto(origin);
    const site = new Site(page);
    await site.ready();
    await use(site);
  },
});

export { expect };
