// Someone else's page, on a second origin. SCRIPT in its body stands for the script's tag.
import { serve } from "../../scripts/serve.js";
import { test as base } from "./fixtures.js";

export const test = base.extend({
  host: async ({ page, origin }, use) => {
    const servers = [];
    await use(async (body, headers = {}) => {
      const html = `<!doctype html><meta charset="utf-8"><link rel="icon" href="data:,">${body.replaceAll("SCRIPT", `<script src="${origin}bfscope.js"></script>`)}`;
      servers.push(
        await serve((_, response) =>
          response.writeHead(200, { "content-type": "text/html", ...headers }).end(html),
        ),
      );
      await page.goto(servers.at(-1).url);
      return page.locator("bfscope-player");
    });
    for (const server of servers) server.close();
  },
});

/** A player's output, or else the code of its error. */
export const outputOf = (player) =>
  player.evaluate((element) =>
    element.ready.then(
      () => element.output,
      ({ code }) => code,
    ),
  );
