import { defineConfig } from "@playwright/test";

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
  use: {
    viewport: { width: 1280, height: 760 },
    locale: "en-US",
    launchOptions: { executablePath: process.env.BFSCOPE_CHROMIUM },
  },
});
