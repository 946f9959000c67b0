import { expect } from "./fixtures.js";
import { test } from "./host.js";

test.beforeEach(async ({ page, origin }) => {
  await page.setContent(
    `<script src="${origin}bfscope.js"></script><bfscope-player problem="12851" input="5 17"></bfscope-player>`,
  );
});

const on = (page, script, argument) => page.locator("bfscope-player").evaluate(script, argument);

test("members follow the step", async ({ page }) => {
  const seen = await on(page, async (player) => {
    await player.ready;
    const steps = [];
    player.addEventListener("bfscope-step", ({ detail }) => steps.push(detail.step));
    const opening = [player.step, player.event, player.length, player.output];
    await player.seek(67);
    const { event } = player;
    await Promise.all([player.seek(3), player.seek(1e12)]);
    await player.seek(Number.NaN);
    return { opening, event, steps };
  });
  expect(seen).toEqual({
    opening: [0, null, 100, "4\n2\n"],
    event: { step: 67, kind: "count", state: [17], from: [18], old: 1, value: 2 },
    steps: [67, 100, 0],
  });
});

test("ready follows a change of input, and seek waits for the recording", async ({ page }) => {
  const seen = await on(page, async (player) => {
    player.setAttribute("input", "100000 0");
    const { ready } = player;
    player.setAttribute("problem", "stones");
    player.setAttribute("input", "498 499 500");
    await player.seek(2_500_000);
    const { step } = player;
    await ready;
    return [step, player.output];
  });
  expect(seen).toEqual([2_500_000, "0\n"]);
});

test("a legend is read by a maze, and a bad one does not stop the line", async ({ page }) => {
  const outputs = await on(page, async (player) => {
    Object.assign(player, { legend: "nonsense", breaks: -1 });
    await player.ready;
    const { output } = player;
    Object.assign(player, { problem: "2206", input: "101\n111", legend: "1=open 0=wall" });
    await player.ready;
    return [output, player.output];
  });
  expect(outputs).toEqual(["4\n2\n", "4\n"]);
});

test("bad input rejects, shows its message, and can be put right", async ({ page }) => {
  const seen = await on(page, async (player) => {
    const heard = new Promise((resolve) => player.addEventListener("bfscope-error", resolve));
    player.setAttribute("input", "5\n-3");
    const error = await player.ready.catch((reason) => reason);
    const sought = await player.seek(3).catch((reason) => reason);
    return [
      error.code,
      error.line,
      (await heard).detail === error,
      sought === error,
      player.output,
    ];
  });
  expect(seen).toEqual(["out-of-range", 2, true, true, null]);
  await expect(page.getByRole("alert")).toContainText("line 2");
  await on(page, (player) => player.setAttribute("input", "1 3"));
  expect(await on(page, (player) => player.ready.then(() => player.output))).toBe("2\n2\n");
  await expect(page.getByRole("alert")).toHaveCount(0);
});

test("every attribute is a property", async ({ page }) => {
  const values = {
    problem: "14442",
    input: "01\n10",
    until: "empty",
    max: 20,
    breaks: 1,
    variant: "fewest-breaks",
    compare: "default",
    from: 1,
    to: 9,
    step: 3,
    speed: 0.5,
    loop: true,
    lang: "ko",
    theme: "dark",
    code: "cpp",
    panels: "queue",
  };
  const seen = await on(
    page,
    async (player, given) => {
      const names = player.constructor.observedAttributes;
      const read = () => Object.fromEntries(names.map((name) => [name, player[name]]));
      await Object.assign(player, given).ready;
      const [set, { output }] = [read(), player];
      const unreflected = names.filter((name) => {
        player[name] = "1";
        const wasSet = player.hasAttribute(name);
        player[name] = undefined;
        return !wasSet || player.hasAttribute(name);
      });
      await player.ready;
      return { set, output, unreflected, cleared: read() };
    },
    values,
  );
  expect(seen).toMatchObject({
    set: { ...values, autoplay: false },
    output: "3\n",
    unreflected: [],
    cleared: { input: null, max: null, loop: false, lang: "" },
  });
});

test("an array keeps its rows, and lists panels", async ({ page }) => {
  const seen = await on(page, async (player) => {
    const outputs = [];
    for (const row of [[0, 0, 0], new Uint8Array(3), "000"]) {
      await Object.assign(player, { problem: "2206", input: [row, row, row] }).ready;
      outputs.push(player.output);
    }
    player.panels = ["controls", "code"];
    return [...outputs, player.panels];
  });
  expect(seen).toEqual(["5\n", "5\n", "5\n", "controls code"]);
  await expect(page.locator("bfscope-player .controls")).toBeVisible();
});

test("properties that were set before the definition count", async ({ page, host, origin }) => {
  await host("<bfscope-player autoplay></bfscope-player>");
  await page.evaluate(() => {
    const players = [document.body.firstChild, document.createElement("bfscope-player")];
    for (const player of players) Object.assign(player, { input: "1 3", step: 4, autoplay: false });
    Object.assign(window, { players });
  });
  await page.addScriptTag({ url: `${origin}bfscope.js` });
  const seen = await page.evaluate(() =>
    Promise.all(
      window.players.map(async (player) => {
        customElements.upgrade(player);
        await player.ready;
        const opening = [player.output, player.step, player.hasAttribute("autoplay")];
        await player.seek(6);
        return [...opening, player.step];
      }),
    ),
  );
  expect(seen).toEqual(Array(2).fill(["2\n2\n", 4, false, 6]));
});
