// The docs' snippets run, and say what they print.
import { execFileSync } from "node:child_process";
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { delimiter, dirname, join } from "node:path";
import { record } from "../../dist/bfscope.mjs";
import { expect, Site, test } from "../browser/fixtures.js";
import { ENGINE } from "../listings/programs.js";

const read = (path) => readFileSync(path, "utf8");
const snippet = (name, language) =>
  read(`docs/${name}.md`).split(`\`\`\`${language}\n`)[1].split("```")[0];
const PAGES = [
  "README.md",
  "README.ko.md",
  ...readdirSync("docs")
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

test("every link, picture, path and npm script that the docs name exists", () => {
  const { scripts } = JSON.parse(read("package.json"));
  for (const page of PAGES) {
    const text = read(page);
    for (const [, path, anchor] of text.matchAll(/(?:\]\(|img src=")([\w./-]+)(?:#([\w-]+))?/g)) {
      const target = join(dirname(page), path);
      expect(existsSync(target), target).toBe(true);
      if (anchor)
        expect(read(target).toLowerCase().replaceAll(",", "")).toContain(
          `# ${anchor.replaceAll("-", " ")}\n`,
        );
    }
    for (const [, path] of text.matchAll(/`((?:src|www|tests|scripts)\/[a-z./-]*)`/g))
      expect(existsSync(path), path).toBe(true);
    for (const [, name] of text.matchAll(/npm run ([\w:]+)/g))
      expect(scripts).toHaveProperty([name]);
  }
});

test("each command in the docs prints what the docs show", () => {
  const env = { PATH: dirname(ENGINE) + delimiter + process.env.PATH };
  const examples = PAGES.flatMap((page) => [
    ...read(page).matchAll(/```console\n(.*?)```/gs),
  ]).flatMap(([, block]) => block.split(/^\$ /m).slice(1));
  expect(examples.length).toBeGreaterThan(5);
  for (const example of examples) {
    const [command, ...output] = example.split("\n");
    const printed = execFileSync("sh", ["-c", command], { env, encoding: "utf8" });
    expect(printed, command).toBe(output.join("\n"));
  }
});

test("the event that the docs show is the trace's own", async () => {
  const event = JSON.parse(/^ +(\{"step".*)$/m.exec(read("docs/command-line.md"))[1]);
  expect((await record("line-count", "5 17")).event(event.step)).toEqual(event);
});

test("the module's example gives the values in its comments", async () => {
  const body = snippet("embedding", "js")
    .replace(/^import.*/, "")
    .replace(/^(.*); \/\/ (.*)$/gm, "pairs.push([$1, $2]);");
  const pairs = [];
  await new Function("record", "pairs", `return (async () => {${body}})()`)(record, pairs);
  expect(pairs).toHaveLength(5);
  for (const [found, promised] of pairs) expect(found).toEqual(promised);
});

test("the element's example, the example link and the example lesson open", async ({
  page,
  origin,
}) => {
  const site = new Site(page);
  await page.route("**/example", (route) =>
    route.fulfill({ contentType: "text/html", body: snippet("embedding", "html") }),
  );
  await page.goto(`${origin}example`);
  await expect.poll(() => site.get("output")).toBe("4\n2\n");

  await page.goto(origin + /index\.html#\S+/.exec(read("docs/links.md"))[0]);
  await expect.poll(() => site.get("step")).toBe(12);
  await page.evaluate(
    (text) => {
      const clipboardData = new DataTransfer();
      clipboardData.setData("text/plain", text);
      document.dispatchEvent(new ClipboardEvent("paste", { clipboardData }));
    },
    snippet("lesson-files", "json"),
  );
  await expect.poll(() => site.get("step")).toBe(66);
  await page.click("#choice-2");
  await expect.poll(() => site.get("step")).toBe(67);
});
