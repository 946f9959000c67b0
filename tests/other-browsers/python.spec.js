import { expect, test } from "@playwright/test";
import { filesOf, serve } from "../../scripts/serve.js";
import { dist } from "../browser/fixtures.js";
import { interfaceScript } from "../python/page.js";
import { BROWSERS } from "./drivers.js";

/** In the page. */
async function tryPython(script) {
  document.head.append(Object.assign(document.createElement("script"), { text: script }));
  const looped = await python.runPython("while True: pass", "", { seconds: 0.1 });
  const search = "q = [int(input())]\nprint(q.pop(0))";
  const { output, recording } = await python.runPython(search, "7", { record: true });
  return [looped.ending, looped.line, output, recording.steps.length];
}

for (const [name, { find, launch, packages }] of Object.entries(BROWSERS)) {
  test(`${name} runs, ends and records Python`, { tag: "@full" }, async () => {
    test.skip(!process.env.CI && !find(), `${name} is not installed: on Debian it is ${packages}`);
    const [server, browser] = [await serve(filesOf(dist)), await launch()];
    try {
      await browser.goto(server.url);
      expect(await browser.evaluate(tryPython, interfaceScript())).toEqual([
        "timeout",
        1,
        "7\n",
        2,
      ]);
    } finally {
      await browser.close();
      server.close();
    }
  });
}
