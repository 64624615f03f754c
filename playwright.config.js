import { defineConfig } from "@playwright/test";
import { launchOptions } from "./site/tests/support/browsers.js";

export default defineConfig({
  testDir: "site/tests",
  testMatch: "*.spec.js",
  outputDir: "dist/test-results",
  reporter: "list",
  forbidOnly: Boolean(process.env.CI),
  // Generous, so that a busy machine fails nothing.
  timeout: 180_000,
  expect: { timeout: 45_000 },
  use: { launchOptions, actionTimeout: 45_000, serviceWorkers: "block", screenshot: "only-on-failure" },
});
