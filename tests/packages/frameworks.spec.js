// The element in React and in Vue, defined before the app starts or after it.
import { spawnSync } from "node:child_process";
import { binOf } from "../../scripts/setup/packages.js";
import { expect } from "../browser/fixtures.js";
import { test } from "./app.js";

/** Each defines `show(props)`, which renders the element and notes its steps in `steps`. */
const FRAMEWORKS = {
  React: {
    packages: ["react", "react-dom"],
    source: `import { flushSync } from "react-dom";
      import { createRoot } from "react-dom/client";
      const root = createRoot(document.getElementById("app"));
      window.show = (props) =>
        flushSync(() => root.render(<bfscope-player {...props} onbfscope-step={note} />));`,
  },
  Vue: {
    packages: ["vue"],
    source: `import { h, render } from "vue";
      window.show = (props) =>
        render(h("bfscope-player", { ...props, onBfscopeStep: note }), document.getElementById("app"));`,
  },
};

for (const [name, { packages, source }] of Object.entries(FRAMEWORKS)) {
  test(name, async ({ page, app }) => {
    app.install(...packages);
    const address = await app.bundle(`${source}
      window.steps = [];
      const note = ({ detail }) => steps.push(detail.step);
      window.define = () => import("bfscope").then(() => {});`);
    const player = page.locator("bfscope-player");
    const show = (props) => page.evaluate((given) => window.show(given), props);
    const define = () => page.evaluate(() => window.define());
    const state = () =>
      player.evaluate((element) => element.ready.then(() => [element.output, element.step]));
    const paused = { problem: 12851, input: "5 17", step: "12", autoplay: false, loop: false };

    for (const isDefinedFirst of [true, false]) {
      await page.goto(address);
      if (isDefinedFirst) await define();
      await show({ ...paused, lang: "en" });
      await define();
      expect(await state()).toEqual(["4\n2\n", 12]);
      await expect(page.getByRole("button", { name: "Play", exact: true })).toBeVisible();
      expect(await page.evaluate(() => window.steps)).toEqual([12]);

      await show({ ...paused, input: "1 3", step: 4 });
      expect(await state()).toEqual(["2\n2\n", 4]);
      await show({ autoplay: "", speed: 300, to: 30 });
      await expect.poll(state).toEqual(["4\n2\n", 30]);
      const names = await player.evaluate((element) => element.getAttributeNames().sort());
      expect(names).toEqual(["autoplay", "speed", "to"]);
    }
  });
}

test("the types fit React and Vue, and need neither", { tag: "@full" }, ({ app }) => {
  const check = (name, source) => {
    app.write({ [name]: source });
    const flags = ["--noEmit", "--strict", "--module", "nodenext", "--jsx", "react-jsx"];
    const { stdout, status } = spawnSync("node", [binOf("typescript", "tsc"), ...flags, name], {
      cwd: app.folder,
      encoding: "utf8",
    });
    expect([stdout, status]).toEqual(["", 0]);
  };
  const plain = `import "bfscope";
    const player = document.createElement("bfscope-player");
    player.step = player.length;
    player.input = null;
    // @ts-expect-error
    player.until = "never";`;
  check("alone.ts", plain);
  app.install("react");
  check("untyped-react.ts", plain);
  app.install("@types/react", "vue");
  check(
    "frameworks.tsx",
    `import type { BfscopePlayer } from "bfscope";
    import { createRef } from "react";
    import type { GlobalComponents } from "vue";
    <bfscope-player ref={createRef<BfscopePlayer>()} key="a" problem={12851} step="12" max={20}
      to="30" autoplay={false} style={{ height: 520 }} onbfscope-step={({ detail }) => detail.step} />;
    // @ts-expect-error
    <bfscope-player theme="blue" />;
    type Props = InstanceType<GlobalComponents["bfscope-player"]>["$props"];
    const right: Props = { step: 12, class: "wide", onBfscopeError: ({ detail }) => detail.code };
    // @ts-expect-error
    const wrong: Props = { autoplay: 3 };`,
  );
});
