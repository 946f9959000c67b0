// What a reader can do to a figure: edit it, and trace a route.
import { expect } from "./fixtures.js";
import { test } from "./host.js";

const OPEN = "S..\n...\n..E\n";
/** Near enough to the side of a cell in a grid of three by three. */
const CELL = 85;

/** An editable figure on a long page, with the middle of each cell and the inputs that it has announced. */
async function figure(host, page, attributes) {
  const player = await host(
    `SCRIPT<bfscope-player lang="en" editable ${attributes}></bfscope-player><div style="height:3000px">`,
  );
  await player.evaluate((element) => {
    window.heard = [];
    element.addEventListener("bfscope-input", ({ detail }) => window.heard.push(detail));
    return element.ready;
  });
  const { x, y, width, height } = await player.locator(".stage canvas").boundingBox();
  const at = (row, column) => [
    x + width / 2 + (column - 1) * CELL,
    y + height / 2 + (row - 1) * CELL,
  ];
  const get = (member) =>
    player.evaluate((element, name) => element.ready.then(() => element[name]), member);
  return { player, at, get, heard: () => page.evaluate(() => window.heard) };
}

async function drag({ mouse }, from, to) {
  await mouse.move(...from);
  await mouse.down();
  await mouse.move(...to, { steps: 3 });
  await mouse.up();
}

test("a mouse paints and drags, the moment stays, and a reset undoes it all", async ({
  host,
  page,
}) => {
  const authored = "111\n111\n111";
  const { player, at, get, heard } = await figure(
    host,
    page,
    `problem="maze" step="20" legend="1=open 0=wall" start="0,0" input="${authored}"`,
  );
  const reset = player.getByRole("button", { name: "Reset" });
  await expect(reset).toBeHidden();
  await drag(page, at(1, 0), at(1, 1));
  expect([await get("input"), await get("step")]).toEqual(["S..\n##.\n..E\n", 20]);

  // Next to the start, the search is over before step 20. The moment comes back with the goal.
  await drag(page, at(2, 2), at(0, 1));
  expect(await get("step")).toBeLessThan(20);
  await drag(page, at(0, 1), at(2, 0));
  expect([(await get("output")).trim(), await get("step")]).toEqual(["6", 20]);

  await player.evaluate((element) => element.seek(element.length));
  await page.mouse.click(...at(1, 0));
  expect([(await get("output")).trim(), (await get("event")).kind]).toEqual(["2", "done"]);
  expect((await heard()).at(-1).input).toBe("S..\n.#.\nE..\n");

  await reset.click();
  expect([await get("input"), await get("legend"), await get("start")]).toEqual([
    authored,
    "1=open 0=wall",
    "0,0",
  ]);
  expect((await heard()).at(-1).input).toBe(authored);
  await expect(reset).toBeHidden();

  await player.evaluate((element) => element.removeAttribute("editable"));
  await page.mouse.click(...at(1, 1));
  expect(await get("input")).toBe(authored);
});

test("each move of a drag is drawn by the next frame", async ({ host, page }) => {
  const rows = Array.from({ length: 40 }, () => ".".repeat(60)).join("\n");
  const { player, at } = await figure(host, page, `problem="maze" step="99999" input="${rows}"`);
  await player.evaluate((element) => {
    window.drawn = [];
    element.addEventListener("bfscope-input", () =>
      requestAnimationFrame(() => window.drawn.push(element.event?.kind)),
    );
  });
  await drag(page, at(1, 0), at(1, 2));
  await expect.poll(() => page.evaluate(() => window.drawn)).toEqual(Array(4).fill("done"));
});

async function press({ keyboard }, keys) {
  for (const key of keys.split(" ")) await keyboard.press(key);
}

test("the keys paint a wall and carry an end, and step again afterwards", async ({
  host,
  page,
}) => {
  const { player, get } = await figure(host, page, `problem="maze" step="5" input="${OPEN}"`);
  const hint = player.locator(".keys");
  await player.locator(".stage canvas").focus();
  await expect(hint).toContainText("Press Enter");
  await press(page, "Enter ArrowUp ArrowRight Enter");
  expect(await get("input")).toBe("S#.\n...\n..E\n");
  await press(page, "ArrowLeft Enter ArrowDown ArrowRight");
  await expect(hint).toContainText("(1, 1) · Enter puts it down");
  await press(page, "Enter ArrowDown Escape");
  expect([await get("input"), await get("step")]).toEqual([".#.\n.S.\n..E\n", 5]);
  await press(page, "ArrowRight");
  await expect.poll(() => get("step")).toBe(6);

  await player.evaluate(
    (element) => Object.assign(element, { problem: "12851", input: "5 7" }).ready,
  );
  await player.locator(".stage canvas").focus();
  await press(page, "Enter ArrowRight ArrowRight Enter ArrowRight");
  expect(await get("input")).toBe("5 8");
});

for (const look of ["bare", ""]) {
  test(`Reset neither covers nor moves the picture of a ${look || "whole"} figure`, async ({
    host,
    page,
  }) => {
    const { player, at } = await figure(host, page, `problem="maze" ${look} input="...\n...\n..."`);
    const before = await player.locator("canvas").first().boundingBox();
    await page.mouse.click(...at(1, 1));
    const reset = player.getByRole("button", { name: "Reset" });
    await expect(reset).toBeVisible();
    const { y, height } = await reset.locator("svg").boundingBox();
    expect(await player.locator("canvas").first().boundingBox()).toEqual(before);
    expect(y + height <= before.y || y >= before.y + before.height).toBe(true);
  });
}

test("a source keeps its letter when it is carried past another, until a reset", async ({
  host,
  page,
}) => {
  const { player, at } = await figure(
    host,
    page,
    `problem="spread" step="1" input="S..\n..S\n..."`,
  );
  const firstQueued = player.locator(".narration");
  await expect(firstQueued).toHaveText(/\bA\b/);
  await drag(page, at(0, 0), at(2, 0));
  await expect(firstQueued).toHaveText(/\bB\b/);
  await page.mouse.click(...at(1, 1));
  await expect(player).toHaveAttribute("input", /#/);
  await expect(firstQueued).toHaveText(/\bB\b/);
  await player.getByRole("button", { name: "Reset" }).click();
  await expect(firstQueued).toHaveText(/\bA\b/);
});

test("a vertex is dragged, and no other moves", async ({ host, page }) => {
  const { player, at, heard } = await figure(
    host,
    page,
    `problem="graph" show="" positions="1 a 0 0 b 100 0 c 200 0" input="a b\nb c"`,
  );
  const canvas = player.locator(".stage canvas");
  const isOnVertex = async (point) => {
    await page.mouse.move(...point);
    return (await canvas.evaluate(({ style }) => style.cursor)) === "grab";
  };
  let [x, y] = at(1, 1);
  y += 10;
  while (x > 0 && !(await isOnVertex([x, y]))) x -= 25;
  await drag(page, [x, y], [x, y + 60]);
  const moved = (await heard()).at(-1).positions.match(/[abc] \d+ [1-9]/g);
  expect(moved).toHaveLength(1);
});

test("the mouse traces a route, and the picture is as before once it leaves", async ({
  host,
  page,
}) => {
  const { player, at } = await figure(host, page, `problem="maze" step="25" input="${OPEN}"`);
  const picture = () => player.locator(".stage canvas").evaluate((canvas) => canvas.toDataURL());
  const before = await picture();
  await page.mouse.move(...at(1, 1));
  await expect.poll(picture).not.toBe(before);
  await page.mouse.move(0, 0);
  await expect.poll(picture).toBe(before);
});

test("the page's switches set the layers, and its link keeps them", async ({ page, origin }) => {
  await page.goto(`${origin}#problem=maze&step=30&lang=en&show=`);
  const player = page.locator("bfscope-player");
  await expect(player.locator(".legend")).toBeHidden();
  await page.getByRole("button", { name: "Layers" }).click();
  await page.getByLabel("Arrows to the parent").check();
  await expect(page).toHaveURL(/step=30.*show=arrows/);
  await page.getByRole("button", { name: "Automatic" }).click();
  await expect(page.locator("#layers").getByLabel("Numbers")).toBeChecked();
  await expect(player).not.toHaveAttribute("show");
});

test.describe("on a phone", () => {
  test.use({ hasTouch: true, viewport: { width: 390, height: 700 } });

  test("a tap paints, a touch on an end drags, and a swipe scrolls", async ({ host, page }) => {
    const { at, get } = await figure(host, page, `problem="maze" input="${OPEN}"`);
    const session = await page.context().newCDPSession(page);
    async function swipe([x, from], [, to]) {
      const send = (type, touchPoints) =>
        session.send("Input.dispatchTouchEvent", { type, touchPoints });
      await send("touchStart", [{ x, y: from }]);
      for (let part = 1; part <= 8; part++)
        await send("touchMove", [{ x, y: from + ((to - from) * part) / 8 }]);
      await send("touchEnd", []);
    }
    await page.touchscreen.tap(...at(1, 1));
    await swipe(at(2, 2), at(0, 2));
    expect([await get("input"), await page.evaluate(() => scrollY)]).toEqual([
      "S.E\n.#.\n...\n",
      0,
    ]);
    await swipe(at(2, 0), at(0, 0));
    await expect.poll(() => page.evaluate(() => scrollY)).toBeGreaterThan(0);
    expect(await get("input")).toBe("S.E\n.#.\n...\n");
  });
});

test("the keys' hint leaves the picture as it is", async ({ host, page }) => {
  const { player } = await figure(host, page, `problem="maze" bare input="${OPEN}"`);
  const canvas = player.locator(".stage canvas");
  const before = await canvas.boundingBox();
  await canvas.press("Enter");
  await expect(player.locator(".keys")).toContainText("(0, 0)");
  expect(await canvas.boundingBox()).toEqual(before);
});

test("a drag cannot push a bare graph out of its box", async ({ host, page }) => {
  const { player } = await figure(host, page, 'problem="graph" bare');
  const canvas = player.locator(".stage canvas");
  const inked = () =>
    canvas.evaluate(async (element) => {
      await new Promise(requestAnimationFrame);
      const { data } = element.getContext("2d").getImageData(0, 0, element.width, element.height);
      return data.findIndex(Boolean);
    });
  const [before, { x, y, width, height }] = [await inked(), await canvas.boundingBox()];
  expect(before).toBeGreaterThan(0);
  await drag(page, [x + width - 4, y + 4], [x + width - 4, y + height - 4]);
  expect(await inked()).toBe(before);
});
