import { PROBLEMS } from "../../www/catalogue.js";
import { draftOf } from "../../www/site/cases/examples.js";
import { cases, expect, test } from "./fixtures.js";
import { besideAFreshPlayer, installWanderer } from "./wanderer.js";

const [ROUNDS, RESIZES, ACTIONS] = [20, 10, 50];
const SIZES = [
  [1280, 760],
  [360, 640],
  [900, 500],
  [640, 900],
  [1024, 768],
];

/** Small cases, and one that takes several slices to record. */
function inputsOf(problem) {
  const small = cases("answers").filter(
    (each) => each.problem === problem.id && each.input.length < 200,
  );
  const recipe = { kind: "walls", rows: 300, columns: 300, density: 20, breaks: 9, seed: 1 };
  const large =
    { line: "100000 0", stones: "200 201 202" }[problem.view] ?? draftOf(problem, recipe).text;
  return [...small.slice(0, 5).map(({ input }) => input), large];
}

test("10,000 random actions raise no error, and leave the player as a fresh one would be", async ({
  site,
  page,
}) => {
  test.setTimeout(1_200_000);
  const errors = [];
  page.on("console", (message) => message.type() === "error" && errors.push(message.text()));
  page.on("pageerror", (error) => errors.push(error.stack));
  const inputs = Object.fromEntries(PROBLEMS.map((problem) => [problem.id, inputsOf(problem)]));
  await page.evaluate(installWanderer, { seed: Number(process.env.BFSCOPE_SEED ?? 12851), inputs });
  let counts;
  for (let round = 0; round < ROUNDS; round++) {
    for (let resize = 0; resize < RESIZES; resize++) {
      const [width, height] = SIZES[(round + resize) % SIZES.length];
      const resizing = page.setViewportSize({ width, height });
      counts = await page.evaluate((actions) => globalThis.wander(actions), ACTIONS);
      await resizing;
      expect(errors).toEqual([]);
    }
    // Out of any dialog, lesson or editor, by the buttons that a user has for it.
    await page.evaluate(() => {
      for (const dialog of document.querySelectorAll("dialog")) dialog.close();
    });
    const ways = page.locator(
      "#projector .icon:last-child, .card-head .icon, #edit[aria-pressed=true]",
    );
    while (await ways.count()) await ways.first().dispatchEvent("click");
    await site.picture();
    const [walked, fresh] = await page.evaluate(besideAFreshPlayer);
    expect({ ...walked, picture: walked.picture === fresh.picture }, `round ${round}`).toEqual({
      ...fresh,
      picture: true,
    });
  }
  expect(counts.actions).toBe(10_000);
  expect(Math.min(counts.whileRecording, counts.whileExporting)).toBeGreaterThan(20);
  expect(counts.modes).toEqual(
    expect.arrayContaining(["lesson", "predict", "author", "projector"]),
  );
});
