// A user's project outside the checkout, with the built package in its node_modules.
import {
  cpSync,
  mkdirSync,
  mkdtempSync,
  realpathSync,
  rmSync,
  symlinkSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { build } from "esbuild";
import { filesOf, serve } from "../../scripts/serve.js";
import { root } from "../../scripts/setup/shell.js";
import { test as base } from "../browser/fixtures.js";

class App {
  folder = realpathSync(mkdtempSync(join(tmpdir(), "bfscope-")));
  servers = [];

  constructor() {
    // A copy, since tools treat a linked package as the project's own source.
    for (const name of ["package.json", "dist"])
      cpSync(join(root, name), join(this.folder, "node_modules/bfscope", name), {
        recursive: true,
      });
    this.write({ "package.json": '{ "type": "module" }' });
  }

  install(...names) {
    for (const name of names) {
      const link = join(this.folder, "node_modules", name);
      mkdirSync(dirname(link), { recursive: true });
      symlinkSync(join(root, "node_modules", name), link, "junction");
    }
  }

  write(files) {
    for (const [name, text] of Object.entries(files)) writeFileSync(join(this.folder, name), text);
  }

  /** Bundles a script with esbuild, and gives the address of a page that runs it. */
  async bundle(source, format = "esm") {
    this.write({
      "main.jsx": source,
      "index.html":
        '<!doctype html><div id="app"></div><script type="module" src="out.js"></script>',
    });
    await build({
      absWorkingDir: this.folder,
      entryPoints: ["main.jsx"],
      outfile: "out.js",
      bundle: true,
      jsx: "automatic",
      format,
    });
    const server = await serve(filesOf(this.folder));
    this.servers.push(server);
    return server.url;
  }
}

export const test = base.extend({
  // biome-ignore lint/correctness/noEmptyPattern: Playwright reads the pattern
  app: async ({}, use) => {
    const app = new App();
    await use(app);
    for (const server of app.servers) await server.close();
    rmSync(app.folder, { recursive: true });
  },
});
