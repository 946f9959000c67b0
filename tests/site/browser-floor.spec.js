// The page keeps to what Safari 16.4 has, by MDN's compatibility data.

import { readdirSync, readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { pathToFileURL } from "node:url";
import { transformSync } from "esbuild";
import { siteTexts } from "../../scripts/sizes.js";
import { expect, Site, test } from "../browser/fixtures.js";

const SAFARI = 16.4;

/** What may be used all the same, since the page works without it. */
const OPTIONAL = [
  "@page",
  "contain-intrinsic-inline-size",
  "contain-intrinsic-size",
  "content-visibility",
  "field-sizing",
  "forced-color-adjust",
  "overflow-clip-margin",
  "size",
  "Symbol.dispose",
];

const compatibility = () => createRequire(import.meta.url)("@mdn/browser-compat-data");

/** The features in a group, each with whether that Safari has it, in whole or in part. */
const featuresOf = (group) =>
  Object.entries(group)
    .filter(([, feature]) => feature.__compat)
    .map(([name, feature]) => ({
      name,
      feature,
      known: [feature.__compat.support.safari ?? []]
        .flat()
        .filter(({ flags, alternative_name }) => !flags && !alternative_name)
        .some(({ version_added }) => Number(String(version_added).replace("≤", "")) <= SAFARI),
    }));

const newerIn = (group) => featuresOf(group).flatMap(({ name, known }) => (known ? [] : name));

/** Every global, and every member of one. */
function scriptFeatures() {
  const { api, javascript } = compatibility();
  return [...featuresOf(api), ...featuresOf(javascript.builtins)].flatMap((owner) => [
    { owner: "", name: owner.name, known: owner.known },
    ...featuresOf(owner.feature)
      .filter(({ name }) => name !== owner.name)
      .map(({ name, known }) => ({ owner: owner.name, name: name.replace(/_static$/, ""), known })),
  ]);
}

function tooNewInScript(text) {
  const features = scriptFeatures();
  const known = new Set(features.flatMap(({ name, known }) => (known ? name : [])));
  const used = new Set([
    ...text.match(/\b[A-Z]\w+\.\w+|\bnew \w+/g),
    // A member of one word, such as `size`, may as well be our own.
    ...(text.match(/\.[a-z]+[A-Z]\w*(?=\()/g) ?? []).filter((call) => !known.has(call.slice(1))),
  ]);
  const found = features
    .filter(({ known }) => !known)
    .flatMap(({ owner, name }) => (owner ? [`${owner}.${name}`, `.${name}`] : `new ${name}`))
    .filter((use) => used.has(use) && !OPTIONAL.includes(use));
  return [...new Set(found)];
}

/** Names with a vendor's prefix are left out, since other browsers are meant to skip them. */
function tooNewInStyles(text) {
  const { css } = compatibility();
  const uses = (name, pattern) => (new RegExp(pattern).test(text) ? name : []);
  const functions = [css.types, css.types.color].flatMap(newerIn);
  return [
    ...newerIn(css.properties).flatMap((name) => uses(name, `[\\s;{]${name}: `)),
    ...newerIn(css.selectors).flatMap((name) => uses(`:${name}`, `:${name}(?![\\w-])`)),
    ...newerIn(css["at-rules"]).flatMap((name) => uses(`@${name}`, `@${name}(?![\\w-])`)),
    ...functions.flatMap((name) => uses(`${name}()`, `[\\s(]${name}\\(`)),
  ].filter((use) => !OPTIONAL.includes(use) && !/^:?-/.test(use));
}

test("no script or style names a newer feature", () => {
  expect(tooNewInScript("URL.canParse(a); b.showPopover(); c.replaceAll(d)").sort()).toEqual([
    ".canParse",
    ".showPopover",
    "URL.canParse",
  ]);
  expect(
    tooNewInStyles(":popover-open { text-wrap: pretty; color: light-dark(red, red) }"),
  ).toEqual(["text-wrap", ":popover-open", "light-dark()"]);

  const sheets = readdirSync("www", { recursive: true }).filter((name) => name.endsWith(".css"));
  const styles = sheets.map((name) => readFileSync(`www/${name}`, "utf8")).join("");
  expect(tooNewInStyles(styles)).toEqual([]);
  // CodeMirror is left out, since it asks for each newer feature before it uses it.
  const doctor = readdirSync("dist/lazy").find((name) => name.startsWith("doctor"));
  const others = ["bfscope.mjs", `lazy/${doctor}`].map((name) =>
    readFileSync(`dist/${name}`, "utf8"),
  );
  const scripts = [...siteTexts(), ...others];
  expect(tooNewInScript(scripts.join("\n"))).toEqual([]);
});

test("the site works with every newer API taken away", async ({ page, origin }) => {
  await page.addInitScript(
    (features) => {
      const holders = features.map(({ owner }) =>
        owner ? [window[owner], window[owner]?.prototype] : [window],
      );
      for (const [index, { name }] of features.entries()) {
        for (const holder of holders[index]) if (holder) Reflect.deleteProperty(holder, name);
      }
    },
    scriptFeatures().filter(({ known }) => !known),
  );
  const site = new Site(page);
  await page.goto(`${origin}#nonsense=1`);
  expect(await page.evaluate(() => [URL.canParse, [].keys().map])).toEqual([undefined, undefined]);
  await expect(site.message).toContainText("damaged");
  await site.choose("wall-break");
  await site.seek(9);
  await site.button("Share").click();
  await page.getByRole("radio", { name: "Link", exact: true }).check();
  await page.fill("#share-address", "blog.example");
  await expect(page.locator("#share-text")).toHaveValue(/^https:\/\/blog.example\/#.*step=9/);
  await page.goto(`${origin}#lesson=stones`);
  await expect(page.locator("#lesson")).toContainText("What a state is");
});

test("an older browser is told so in both languages, on every kind of page", async ({
  site,
  page,
  origin,
}, info) => {
  await page.goto(`${origin}#lesson=stones`);
  await site.button("Share").click();
  const saving = page.waitForEvent("download");
  await site.button("Download the HTML file").click();
  await (await saving).saveAs(info.outputPath("lesson.html"));

  // A new context, so that the post gets bfscope.js and not the service worker's stand-in.
  const old = await page.context().browser().newPage();
  old.on("pageerror", (error) => expect.soft(error).toBeUndefined());
  await old.addInitScript(() => {
    delete window.DecompressionStream;
    delete Document.prototype.adoptedStyleSheets;
    window.CSSStyleSheet = undefined;
  });
  for (const url of [
    origin,
    `${origin}post/`,
    pathToFileURL(info.outputPath("lesson.html")).href,
  ]) {
    await old.goto(url);
    const notices = old.locator("bfscope-player").first().locator("p:visible");
    await expect(notices, url).toHaveText([/too old.*16\.4/, /오래되어.*16\.4/]);
  }
  await old.close();

  const script = readFileSync("dist/old-browser.js", "utf8");
  const [lowered, same] = ["es2015", "esnext"].map((target) => transformSync(script, { target }));
  expect(lowered.code).toBe(same.code);
});
