// Firefox and WebKit behind one small interface. Playwright drives only its own builds of them.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect } from "@playwright/test";
import puppeteer from "puppeteer-core";
import { serve } from "../../scripts/serve.js";
import { findFirefox, findWebKit } from "../../scripts/setup/other-browsers.js";

const SIZE = { width: 1280, height: 800 };

async function firefox() {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath: findFirefox(),
    defaultViewport: SIZE,
  });
  const page = await browser.newPage();
  return {
    goto: (url) => page.goto(url),
    evaluate: (script, argument) => page.evaluate(script, argument),
    async drag([x, y], toX) {
      await page.mouse.move(x, y);
      await page.mouse.down();
      await page.mouse.move(toX, y, { steps: 4 });
      await page.mouse.up();
    },
    async withControl(key) {
      await page.keyboard.down("Control");
      await page.keyboard.press(key);
      await page.keyboard.up("Control");
    },
    screenshot: () => page.screenshot({ encoding: "base64" }),
    close: () => browser.close(),
  };
}

async function freePort() {
  const server = await serve(() => {});
  server.close();
  return new URL(server.url).port;
}

async function webkit() {
  const display = spawn("Xvfb", ["-displayfd", "1", "-screen", "0", "1400x1000x24"], {
    stdio: ["ignore", "pipe", "ignore"],
  });
  const env = {
    ...process.env,
    // Xvfb has no GPU, and Mesa's stand-in for one crashes now and then.
    WEBKIT_SKIA_ENABLE_CPU_RENDERING: "1",
    WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    WEBKIT_DISABLE_DMABUF_RENDERER: "1",
    DISPLAY: `:${String(await once(display.stdout, "data")).trim()}`,
  };
  const port = await freePort();
  const driver = spawn(findWebKit(), [`--port=${port}`], { env, stdio: "ignore" });
  let base = `http://127.0.0.1:${port}`;
  async function call(path, body, method = body ? "POST" : "GET") {
    const { value } = await (
      await fetch(base + path, { method, body: body && JSON.stringify(body) })
    ).json();
    if (value?.error) throw new Error(`${value.error}: ${value.message}`);
    return value;
  }
  const stop = () => [driver, display].map((child) => child.kill());
  try {
    await expect(() => call("/status")).toPass({ timeout: 20_000 });
    base += `/session/${(await call("/session", { capabilities: { alwaysMatch: { timeouts: { script: 90_000 } } } })).sessionId}`;
    await call("/window/rect", SIZE);
  } catch (error) {
    stop();
    throw error;
  }
  const act = (type, actions) => call("/actions", { actions: [{ id: type, type, actions }] });
  const CONTROL = "\uE009";
  return {
    goto: (url) => call("/url", { url }),
    evaluate: (script, argument = null) =>
      call("/execute/sync", { script: `return (${script})(arguments[0])`, args: [argument] }),
    drag: ([x, y], toX) =>
      act("pointer", [
        { type: "pointerMove", x, y },
        { type: "pointerDown", button: 0 },
        { type: "pointerMove", x: toX, y, duration: 100 },
        { type: "pointerUp", button: 0 },
      ]),
    withControl: (value) =>
      act("key", [
        { type: "keyDown", value: CONTROL },
        { type: "keyDown", value },
        { type: "keyUp", value },
        { type: "keyUp", value: CONTROL },
      ]),
    screenshot: () => call("/screenshot"),
    close: () => call("", undefined, "DELETE").finally(stop),
  };
}

export const BROWSERS = {
  Firefox: { find: findFirefox, launch: firefox, packages: "firefox-esr" },
  WebKit: { find: findWebKit, launch: webkit, packages: "webkit2gtk-driver and xvfb" },
};
