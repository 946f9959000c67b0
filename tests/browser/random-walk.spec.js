import { isPreset, PROBLEMS } from "../../www/catalogue.js";
import { draftOf } from "../../www/spaces/grid/generators.js";
import { workedCases } from "../problems.js";
import { expect, test } from "./fixtures.js";
import { installTurns } from "./turns.js";
import { besideAFreshPlayer, installWanderer } from "./wanderer.js";

const SEED = Number(process.env.BFSCOPE_SEED ?? 12851);
const [ROUNDS, ACTIONS_PER_SIZE] = [24, 20];
const SIZES = [
  [1280, 760],
  [360, 640],
  [900, 500],
  [640, 900],
  [1024, 768],
];

/** Each round begins in the middle of one of these, so that no seed can miss any. */
const OPENINGS = [
  { link: "#problem=12851&input=100000+0", busy: ".recording:not([hidden])" },
  { link: "#problem=2206&step=3", exports: true, busy: "#share progress:not([hidden])" },
  { link: "#lesson=line-path&stop=2", busy: "#lesson" },
  { link: "#problem=1261&mode=predict", busy: "#predict" },
  { link: "#problem=12886&mode=author", busy: "#author" },
  { link: "#problem=14442&mode=present", busy: "#projector" },
  { link: "#problem=graph&input=a+b%0Aa+c%0Ab+d%0Ac+d&compare=depth-first", busy: ".rival" },
  { link: "#problem=escape&moves=9", busy: "#option-fault" },
];

const LARGE = {
  line: () => "100000 0",
  stones: () => "200 201 202",
  graph: () => Array.from({ length: 2000 }, (_, at) => `v${at >> 1} v${at + 1}`).join("\n"),
  grid: (problem) =>
    draftOf(problem, { kind: "walls", rows: 300, columns: 300, density: 20, breaks: 9, seed: 1 })
      .text,
};

/** Small cases and, unless it is a preset with a form of its own, a large one. */
function inputsOf(problem) {
  const small = workedCases(problem.id).filter(({ input }) => input.length < 200);
  const large = isPreset(problem) ? problem.sample : LARGE[problem.space](problem);
  return [...small.slice(0, 5).map(({ input }) => input), large];
}

test("2,400 random actions raise no error, and leave the player as a fresh one would be", {
  tag: "@full",
}, async ({ site: { page } }) => {
  test.setTimeout(1_800_000);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack));
  const inputs = Object.fromEntries(PROBLEMS.map((problem) => [problem.id, inputsOf(problem)]));
  // A script that arrived in mid-walk would make the walk depend on the machine's speed.
  await page.click("#open-doctor");
  await page.locator("#program .cm-editor").waitFor();
  await page.locator("#doctor").evaluate((dialog) => dialog.close());
  await page.evaluate(installTurns);
  await page.evaluate(installWanderer, { seed: SEED, inputs });
  for (let round = 0; round < ROUNDS; round++) {
    await page.evaluate((opening) => wanderer.begin(opening), OPENINGS[round % OPENINGS.length]);
    for (let resize = 0; resize < SIZES.length; resize++) {
      const [width, height] = SIZES[(round + resize) % SIZES.length];
      await page.setViewportSize({ width, height });
      await page.evaluate((actions) => wanderer.wander(actions), ACTIONS_PER_SIZE);
      expect(errors).toEqual([]);
    }
    await page.evaluate(() => wanderer.leave());
    const [walked, fresh] = await page.evaluate(besideAFreshPlayer);
    // A failure would otherwise print the pictures as text.
    const pictures = walked.pictures.map((picture, index) => picture === fresh.pictures[index]);
    expect({ ...walked, pictures }, `round ${round}`).toEqual({
      ...fresh,
      pictures: fresh.pictures.map(() => true),
      isDrawn: true,
    });
  }
});
