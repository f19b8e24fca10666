import { defineConfig } from "@playwright/test";
import { launchOptions } from "./support/chromium.js";

export default defineConfig({
  testDir: "specs",
  testMatch: "*.spec.js",
  outputDir: "test-results",
  globalSetup: "./support/global-setup.js",
  fullyParallel: true,
  workers: 2,
  // No spec asserts on time. These only have to outlast a busy machine.
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    // Set by the global set-up. It ends in a sub-path, so specs go to "./" and never to "/".
    baseURL: process.env.PANOPLY_URL,
    launchOptions,
    viewport: { width: 1280, height: 800 },
    // A worker would answer requests before `page.route` saw them.
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
});
