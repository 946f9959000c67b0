import { readFileSync } from "node:fs";
import { expect, test } from "@playwright/test";
import { GifReader } from "omggif";
import { record } from "../../dist/bfscope.mjs";
import { filesOf, serve } from "../../scripts/serve.js";
import { cases, dist } from "../browser/fixtures.js";
import { BASE_PROBLEMS } from "../problems.js";
import { BROWSERS } from "./drivers.js";

const { lessonLink } = JSON.parse(readFileSync("tests/stored/version-1-teaching.json"));

/** In the page: a player once it is ready, at a step if one is given. */
async function look({ index = 0, step }) {
  await customElements.whenDefined("bfscope-player");
  const player = document.querySelectorAll("bfscope-player")[index];
  await player.ready;
  if (step != null) await player.seek(step);
  const canvas = player.shadowRoot.querySelector("canvas");
  const { data } = canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height);
  return {
    input: player.getAttribute("input"),
    output: player.output,
    step: player.step,
    length: player.length,
    caption: player.shadowRoot.querySelector(".narration")?.textContent ?? "",
    colours: new Set(new Uint32Array(data.buffer)).size,
  };
}

for (const [name, { find, launch, packages }] of Object.entries(BROWSERS)) {
  test.describe(name, { tag: "@full" }, () => {
    test.describe.configure({ mode: "default" });
    test.skip(!process.env.CI && !find(), `${name} is not installed: on Debian it is ${packages}`);
    let [browser, server] = [];

    test.beforeAll(async () => {
      server = await serve(filesOf(dist));
      browser = await launch();
    });
    test.afterAll(async () => {
      await browser?.close();
      server?.close();
    });
    test.afterEach(async () => {
      expect(await browser.evaluate(() => globalThis.faults)).toEqual([]);
    });

    async function open(path) {
      await browser.goto("about:blank");
      await browser.goto(server.url + path);
      await browser.evaluate(() => {
        globalThis.faults = [];
        for (const type of ["error", "unhandledrejection"])
          addEventListener(type, (event) =>
            globalThis.faults.push(String(event.message ?? event.reason)),
          );
      });
    }
    const sees = (wanted, where = {}) =>
      expect.poll(() => browser.evaluate(look, where)).toMatchObject(wanted);
    const click = (selector) =>
      expect
        .poll(() =>
          browser.evaluate((wanted) => {
            const control = document.querySelector(wanted);
            control?.click();
            return control !== null;
          }, selector),
        )
        .toBe(true);

    test("every problem gives its answers, with a picture and a sentence", async () => {
      await open("#lang=ko");
      for (const { id, sample } of BASE_PROBLEMS) {
        const published = cases("answers").find(({ problem }) => problem === id);
        const { input = sample, output } = published ?? (await record(id, sample));
        await browser.evaluate(
          ([problem, text]) => {
            document.getElementById("problem").click();
            document.querySelector(`#gallery[open] [data-problem="${problem}"]`).click();
            const box = document.getElementById("input");
            Object.assign(box, { value: text }).dispatchEvent(new Event("input"));
          },
          [id, input],
        );
        await sees(
          {
            output,
            input: expect.stringContaining(published ? input.trim() : ""),
            caption: expect.stringMatching(/니다/),
          },
          { step: 1e9 },
        );
        expect((await browser.evaluate(look, {})).colours, id).toBeGreaterThan(20);
      }
    });

    test("a large maze is pasted from the clipboard, and scrubbed with the mouse", async () => {
      await open("#problem=14442&step=1");
      await sees({ output: "9\n" });
      await browser.evaluate(
        (text) => {
          const source = Object.assign(document.createElement("textarea"), {
            id: "source",
            value: text,
          });
          document.body.prepend(source);
          source.focus();
          source.select();
        },
        `200 200 3\n${`${"0".repeat(200)}\n${"10".repeat(100)}\n`.repeat(100)}`,
      );
      await browser.withControl("c");
      await browser.evaluate(() => {
        document.getElementById("source").remove();
        document.getElementById("input").focus();
        document.getElementById("input").select();
      });
      await browser.withControl("v");
      await sees({ output: "399\n" });
      const [left, width, y] = await browser.evaluate(() => {
        document.activeElement.blur();
        const box = document
          .querySelector("bfscope-player")
          .shadowRoot.querySelector("[type=range]")
          .getBoundingClientRect();
        return [box.left, box.width, box.top + box.height / 2 + 6].map(Math.round);
      });
      await browser.drag([left + 8, y], left + Math.round(width * 0.75));
      const { step, length, colours } = await browser.evaluate(look, {});
      expect(step / length).toBeCloseTo(0.75, 1);
      expect(colours).toBeGreaterThan(20);
    });

    test("figures embed, by script and by iframe address", async () => {
      await open("post/index.html");
      await sees({ step: 5, length: 100 }, { index: 1 });
      await click("[data-step='67']");
      await sees({ step: 67, caption: expect.stringContaining("1 + 1 = 2") }, { index: 1 });
      await open("#problem=12886&input=1+1+4&step=9&mode=embed&lang=en");
      await sees({ step: 9, caption: expect.stringContaining("three equal piles") });
    });

    test("a GIF is made, with a frame for each step", async () => {
      await open("#problem=12851&input=1+2&lang=en");
      const { length } = await browser.evaluate(look, {});
      await browser.evaluate(() => {
        // The file is taken here, in place of the browser's download.
        URL.createObjectURL = (blob) => {
          globalThis.made = blob;
        };
        HTMLAnchorElement.prototype.click = () => {};
      });
      await click("#open-share");
      await click("[value=gif]");
      await click("#share .primary");
      await expect
        .poll(() => browser.evaluate(() => globalThis.made?.type ?? null))
        .toBe("image/gif");
      const bytes = await browser.evaluate(async () =>
        [...new Uint8Array(await globalThis.made.arrayBuffer())].join(),
      );
      const gif = new GifReader(Uint8Array.from(bytes.split(",")));
      const pixels = new Uint8Array(4 * gif.width * gif.height);
      gif.decodeAndBlitFrameRGBA(0, pixels);
      expect([gif.width, gif.numFrames()]).toEqual([1280, length + 1]);
      expect(new Set(new Uint32Array(pixels.buffer)).size).toBeGreaterThan(10);
    });

    test("a teacher's lesson opens from its link, on the projector", async () => {
      await open(`${lessonLink}&mode=present`);
      await sees({ step: 66 });
      await click("#choice-2");
      await sees({ step: 67 });
    });
  });
}
