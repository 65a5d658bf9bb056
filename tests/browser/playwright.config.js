import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";
import { chromiumOptions } from "./support/chromium.js";
import { desk } from "./support/screens.js";

export default defineConfig({
  outputDir: "../../build/playwright",
  reporter: "list",
  fullyParallel: true,
  forbidOnly: true,
  retries: 0,
  workers: Math.min(4, availableParallelism()),
  // No test measures time, so these only end a hang, and can allow for a very busy machine.
  timeout: 120_000,
  expect: { timeout: 20_000 },
  use: {
    ...desk,
    launchOptions: chromiumOptions(),
    locale: "en-US",
    timezoneId: "UTC",
    serviceWorkers: "block",
    screenshot: "only-on-failure",
  },
  projects: [
    { name: "chromium", testIgnore: "engines/**" },
    { name: "engines", testDir: "engines" },
  ],
});
