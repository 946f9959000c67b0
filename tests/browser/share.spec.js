import { readFileSync } from "node:fs";
import { pathToFileURL } from "node:url";
import omggif from "omggif";
import { filesOf, serve } from "../../scripts/serve.js";
import { root } from "../../scripts/setup/shell.js";
import { siteAddress } from "../../www/site/share/public-address.js";
import { generateMaze } from "../../www/spaces/grid/generators.js";
import { textOf } from "../../www/spaces/grid/text.js";
import { dist, expect, Site, test } from "./fixtures.js";

async function share(page, form) {
  if (!(await page.locator("#share").count())) await page.click("#open-share");
  await new Site(page).shareAs(form);
  return page.locator("#share-text");
}

async function save(page, button, name) {
  const [download] = await Promise.all([
    page.waitForEvent("download", { timeout: 100_000 }),
    page.getByRole("button", { name: button }).click(),
  ]);
  await download.saveAs(test.info().outputPath(name));
  return test.info().outputPath(name);
}

const stateOf = (scope) =>
  scope
    .locator("bfscope-player")
    .first()
    .evaluate((p) => p.ready.then(() => [p.output, p.length, p.step]));

test("a link restores the problem, input, step and options", async ({ page, origin }) => {
  await page.goto(
    `${origin}#problem=12851&input=5+17&step=12&lang=ko&until=empty&max=20&theme=dark`,
  );
  expect(await stateOf(page)).toEqual(["4\n2\n", 91, 12]);
  await expect(page.locator("html")).toHaveAttribute("lang", "ko");
  await page.keyboard.press("ArrowRight");
  await expect(page).toHaveURL(
    /#problem=12851&input=5\+17&until=empty&max=20&step=13&lang=ko&theme=dark$/,
  );
  await page.evaluate(() => location.assign("#problem=stones&input=1+1+7&step=3"));
  await expect.poll(() => stateOf(page)).toEqual(["0\n", 71, 3]);
});

test("a damaged or hostile link gets a message", async ({ page, origin }) => {
  for (const [fragment, words] of [
    ["problem=2206&maze=1.9.9..0.80.bits.AB", "damaged"],
    ["problem=2206&maze=9.x", "newer"],
    ["problem=12851&step=1%2", "damaged"],
    ["%E0%A4%A", "damaged"],
    ["problem=__proto__", "does not have"],
    ["problem=2206&unlinked=1", "too large"],
    ["problem=12851&input=5+17&max=<img+src=x>", "<img src=x>"],
  ]) {
    await page.goto("about:blank");
    await page.goto(`${origin}#${fragment}`);
    await expect(page.locator("#message"), fragment).toContainText(words);
    await expect(page.locator(".stage canvas")).toBeVisible();
    await expect(page.locator("img")).toHaveCount(0);
  }
});

test("the largest generated maze travels as its recipe and edits", { tag: "@full" }, async ({
  site,
  page,
  context,
}) => {
  await site.example("wall-break", "largest");
  await site.button("Edit").click();
  for (const key of ["ArrowRight", "Space", "ArrowDown", "s"]) await site.canvas.press(key);
  const link = await (await share(page, "Link")).inputValue();
  expect(link.length).toBeLessThan(200);
  const other = new Site(await context.newPage());
  await other.page.goto(link);
  await other.ready();
  expect(
    (await other.player.getAttribute("input")) === (await site.player.getAttribute("input")),
  ).toBe(true);
});

test("a large pasted maze is offered as a file", async ({ site, page }) => {
  await site.choose(
    "wall-break",
    textOf(generateMaze({ kind: "walls", rows: 300, columns: 300, density: 20, seed: 5 }), {}),
  );
  await share(page, "Link");
  await expect(page.locator("#share")).toContainText("too large for a link");
  expect(readFileSync(await save(page, "Download the input", "maze.txt"), "utf8")).toHaveLength(
    8 + 300 * 301,
  );
});

test("on localhost it warns and leads with the GIF, until an address is set", async ({
  site,
  page,
}) => {
  await page.click("#open-share");
  await expect(page.getByRole("radio").first()).toHaveValue("image");
  await expect(page.locator("#share [role=radiogroup]")).toHaveText(["ImageLinkEmbed", "GIFPNG"]);
  const text = await share(page, "Script");
  await expect(page.locator("#share")).toContainText("Readers cannot reach");
  await page.fill("#share-address", "javascript:alert(1)");
  await expect(page.locator("#share")).toContainText("not a web address");
  await page.fill("#share-address", `blog.example/a"'><b>`);
  await expect(text).toHaveValue(
    /^<script src="https:\/\/blog.example\/a%22&#39;%3E%3Cb%3E\/bfscope.js"/,
  );
  await page.reload();
  await site.ready();
  await page.click("#open-share");
  await expect(page.getByRole("radio").first()).toHaveValue("link");
  await expect(page.getByRole("radio")).toHaveCount(3);
});

test("only a web address is taken as the public one", () => {
  const refused = [
    "not a url",
    "see example.com",
    "example.com/ is mine",
    "me@example.com",
    "3.14",
    "index.html",
    "bfscope.js",
    "hello.",
  ];
  for (const text of [...refused, "./dist", "a,b.com", "a..b", "ftp://example.com", "https://"]) {
    expect(siteAddress(text), text).toBe(null);
  }
  expect(
    [" me.github.io/bfs ", "http://203.0.113.9:81/a.html#b", "한글.kr", "[::1]:80"].map(
      siteAddress,
    ),
  ).toEqual([
    "https://me.github.io/bfs/",
    "http://203.0.113.9:81/a.html",
    "https://xn--bj0bj06e.kr/",
    "https://[::1]:80/",
  ]);
});

test("each copy on an origin has its own public address, starting from the released one", {
  tag: "@full",
}, async ({ page }) => {
  const files = filesOf(dist);
  const server = await serve((request, response) =>
    files({ url: request.url.replace(/^\/\w+/, "") }, response),
  );
  await page.addInitScript(() => localStorage.setItem("bfscope:1:address", '"old.example"'));
  const field = page.locator("#share-address");
  for (const [path, expected, typed] of [
    ["one/", "old.example", "one.example"],
    ["two/", "old.example", ""],
    ["one/index.html", "one.example", "one.example"],
    ["two/", "", ""],
  ]) {
    await page.goto(server.url + path);
    await share(page, "Link");
    await expect(field, path).toHaveValue(expected);
    await field.fill(typed);
  }
  server.close();
});

test("what is shared follows the preview's step and the boxes", async ({ site, page, context }) => {
  await site.seek(37);
  const text = await share(page, "Link");
  const preview = page.locator(".preview bfscope-player");
  const expectStep = async (step) => {
    await expect(text).toHaveValue(new RegExp(`step="?${step}\\b`));
    await expect(preview).toHaveJSProperty("step", step);
  };
  await expectStep(37);
  await expect(text).not.toHaveValue(/panels/);
  await preview.locator(".controls button.forward").click();
  await expectStep(38);
  await preview.locator(".scrubber input").fill("60");
  await expectStep(60);
  await page.fill("#share-to", "8");
  await expectStep(8);
  await page.fill("#share-to", "80");
  await expectStep(60);

  for (const name of ["queue", "code", "inspector", "arrays"]) await page.uncheck(`#share-${name}`);
  const reader = await context.newPage();
  await reader.goto(await text.inputValue());
  expect((await stateOf(reader))[2]).toBe(60);
  for (const player of [preview, new Site(reader).player]) {
    await expect(player.locator(".narration")).toBeVisible();
    await expect(player.locator(".queue, .side")).toHaveCount(0);
  }
  await reader.close();
  await share(page, "Script");
  await expectStep(60);
  await expect(text).toHaveValue(/panels="controls narration"/);

  await page.goto(`${page.url().replace(/#.*/, "")}#problem=12851&mode=predict`);
  await expect(page.locator("#share")).toHaveCount(0);
  await expect(await share(page, "Link")).toHaveValue(/mode=predict/);
  await expect(page.locator(".checks input:enabled")).toHaveCount(0);
});

test("a pen keeps its controls inside velog's frame", { tag: "@full" }, async ({
  page,
  context,
  origin,
}) => {
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  for (const search of ["problem=12851", "problem=2206&compare=visited-2d"]) {
    await page.goto(`${origin}#${search}`);
    await share(page, "CodePen");
    if (!search.includes("compare")) await page.check("#share-code");
    await page.getByRole("button", { name: "Copy", exact: true }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    const pen = await context.newPage();
    await pen.setContent(
      `<!doctype html>${await page.evaluate(() => navigator.clipboard.readText())}`,
    );
    await stateOf(pen);
    // CodePen's own bars take some of the 430 px.
    for (const [width, height] of [768, 360].flatMap((across) => [
      [across, 430],
      [across, 350],
    ])) {
      await pen.setViewportSize({ width, height });
      await expect(pen.locator(".controls"), `${search} ${width}x${height}`).toBeInViewport({
        ratio: 0.99,
      });
    }
    await pen.close();
  }
});

test("under a sub-path, every live form opens to the same step", { tag: "@full" }, async ({
  page,
  context,
}) => {
  const server = await serve(filesOf(root.replace(/[\\/]$/, "")));
  await page.goto(`${server.url}dist/#problem=2206&step=37`);
  await page.locator("#input").fill("</script><b>title</b>\n2 5\n00110\n10010");
  await new Site(page).seek(9);
  const expected = await stateOf(page);
  await context.grantPermissions(["clipboard-read", "clipboard-write"]);
  const post = await context.newPage();
  for (const form of ["Script", "iframe", "CodePen"]) {
    await page.bringToFront();
    await expect(await share(page, form)).toHaveValue(
      new RegExp(`^<${{ CodePen: "bfscope" }[form] ?? form.toLowerCase()}`),
    );
    await page.getByRole("button", { name: "Copy", exact: true }).click();
    await expect(page.getByRole("button", { name: "Copied" })).toBeVisible();
    const snippet = await page.evaluate(() => navigator.clipboard.readText());
    const blog = await serve((_, response) =>
      response.setHeader("content-type", "text/html").end(snippet),
    );
    await post.goto(blog.url);
    blog.close();
    const scope = form === "iframe" ? post.frameLocator("iframe") : post;
    await expect(scope.locator(".narration")).toBeVisible();
    expect(await stateOf(scope), form).toEqual(expected);
  }
  await share(page, "HTML file");
  const file = await save(page, "Download the HTML file", "figure.html");
  server.close();
  await post.goto(pathToFileURL(file).href);
  expect(await stateOf(post)).toEqual(expected);
});

/** The file is in the dialog too, for a browser that ignores the download. */
async function expectShown(page, type, bytes) {
  const image = page.locator("#share img");
  await expect(image).toBeVisible();
  const source = await image.getAttribute("src");
  expect(source === `data:image/${type};base64,${bytes.toString("base64")}`).toBe(true);
}

/** Each frame's delay and pixels, as a browser would show them. */
function decode(path) {
  const bytes = readFileSync(path);
  const gif = new omggif.GifReader(bytes);
  const pixels = new Uint8Array(gif.width * gif.height * 4);
  const frames = Array.from({ length: gif.numFrames() }, (_, index) => {
    gif.decodeAndBlitFrameRGBA(index, pixels);
    const count = (colour) =>
      new Uint32Array(pixels.buffer).filter((pixel) => pixel === colour).length;
    return {
      delay: gif.frameInfo(index).delay,
      route: count(0xff527a00),
      current: count(0xffc93664),
    };
  });
  return { width: gif.width, frames };
}

test("the GIF has a frame a step, ends on the route, and pauses there", async ({ site, page }) => {
  await site.ready();
  await share(page, "GIF");
  await page.fill("#share-from", "93");
  const { width, frames } = decode(await save(page, "Download the GIF", "line.gif"));
  expect([width, frames.length, frames.at(-1).delay]).toEqual([1280, 8, 350]);
  const routes = frames.slice(1).map(({ route }) => route);
  expect(routes).toEqual([...new Set(routes)].sort((a, b) => a - b));
  expect(frames[1].current).toBeGreaterThan(2 * frames[2].current);
  await share(page, "PNG");
  const png = readFileSync(await save(page, "Download the PNG", "step.png"));
  expect(png.readUInt32BE(16)).toBe(1280);
  await expectShown(page, "png", png);
});

test("a sample's GIF keeps every step within 100 megapixels", { tag: "@full" }, async ({
  site,
  page,
}) => {
  await site.ready();
  await share(page, "GIF");
  const bytes = readFileSync(await save(page, "Download the GIF", "sample.gif"));
  const gif = new omggif.GifReader(bytes);
  expect([gif.width, gif.height, gif.numFrames()]).toEqual([960, 780, 101]);
  await expectShown(page, "gif", bytes);
});

test("the largest maze's GIF can be cancelled, and stays within the hosts' limits", {
  tag: "@full",
}, async ({ site, page }) => {
  await site.example("wall-break-k", "largest");
  await share(page, "GIF");
  await page.selectOption("#share-size", "960×620");
  await site.button("Download the GIF").click();
  await expect(page.locator("#share progress")).toBeVisible();
  await site.button("Cancel").click();
  await expect(page.locator("#share")).toContainText("Cancelled");
  const bytes = readFileSync(await save(page, "Download the GIF", "maze.gif"));
  const gif = new omggif.GifReader(bytes);
  const frames = gif.numFrames();
  expect(gif.width * gif.height * frames).toBeLessThanOrEqual(100e6);
  expect(bytes.length).toBeLessThan(5e6);
  expect(frames > 12 && frames < 500, `${frames} frames`).toBe(true);
});

for (const name of ["index.html", "ko.html"]) {
  test(`the prose of post/${name} drives its figure to what it says`, async ({ page, origin }) => {
    await page.goto(`${origin}post/${name}`);
    const seen = [];
    for (const link of await page.locator("[data-step]").all()) {
      await link.click();
      const { kind, state } = await page
        .locator("#driven")
        .evaluate((p) => p.ready.then(() => p.event));
      seen.push(`${kind} ${state}`);
    }
    expect(seen).toEqual(["enqueue 10", "enqueue 20", "enqueue 17", "count 17", "visit 17"]);
  });
}

test("the dialog closes when a paste replaces its search", async ({ site, page }) => {
  await page.click("#open-share");
  await expect(page.locator("#share")).toBeVisible();
  await site.hand("paste", "3 10");
  await expect(page.locator("#share")).toHaveCount(0);
  await expect(site.input).toHaveValue("3 10");
});

test("an embed can be the picture only, which readers edit", async ({ page, origin }) => {
  await page.goto(`${origin}#problem=maze&caption=Hello`);
  const text = await share(page, "Script");
  await page.getByLabel("Picture only").check();
  await page.getByLabel("Readers can edit").check();
  await expect(text).toHaveValue(/lang="en" bare="1" editable="1" caption="Hello" style/);
  await expect(page.locator("#share .player.bare")).toBeVisible();
  await expect(page.locator("#share bfscope-player")).not.toHaveAttribute("editable");

  // The site, which an iframe shows, has an editor of its own.
  await expect(await share(page, "iframe")).toHaveValue(/bare=1&#38;caption=Hello/);
  await expect(page.getByLabel("Readers can edit")).toBeDisabled();
});
