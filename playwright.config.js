import { defineConfig } from "@playwright/test";
import { findTestChromium } from "./scripts/setup/browser.js";

export default defineConfig({
  testDir: "tests",
  // The packages take minutes to build from scratch, so they have a command of their own.
  testMatch: process.env.BFSCOPE_PACKAGES ? "packages/*.check.js" : "**/*.spec.js",
  fullyParallel: true,
  forbidOnly: true,
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 15_000 },
  reporter: "dot",
  // The pictures use no installed font, so one set serves every system.
  snapshotPathTemplate: "{testDir}/{testFileDir}/baselines/{arg}{ext}",
  updateSnapshots: "none",
  use: {
    viewport: { width: 1280, height: 760 },
    locale: "en-US",
    // The worker takes control at a moment of its own, and the site then redraws under the test.
    serviceWorkers: "block",
    launchOptions: {
      executablePath: findTestChromium(),
      // Each graphics card scales an image in its own way, which the picture baselines would show.
      args: ["--disable-accelerated-2d-canvas"],
    },
  },
});
