import { defineConfig } from "@playwright/test";
import { launchOptions, phone } from "./scripts/lib/chromium.js";

// Every test runs against the release build in dist/.
export default defineConfig({
  testDir: "tests/browser",
  fullyParallel: true,
  forbidOnly: Boolean(process.env.CI),
  workers: 2,
  timeout: 120_000,
  expect: { timeout: 10_000 },
  reporter: "list",
  use: { ...phone, launchOptions, actionTimeout: 10_000 },
});
