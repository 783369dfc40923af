import { availableParallelism } from "node:os";
import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "site-gen/tests/browser",
  globalSetup: "./site-gen/tests/browser/support/setup.js",
  // `cargo xtask test --all-browsers` sets this.
  testIgnore: process.env.GECKODRIVER ? [] : "other-browsers.spec.js",
  fullyParallel: true,
  workers: Math.max(2, availableParallelism() >> 1),
  forbidOnly: !!process.env.CI,
  timeout: 90_000,
  expect: { timeout: 15_000 },
  reporter: "list",
  use: {
    viewport: { width: 360, height: 740 },
    locale: "en-GB",
    timezoneId: "UTC",
    // Tests of the service worker turn it on for themselves.
    serviceWorkers: "block",
    launchOptions: {
      // `cargo xtask test` sets this to the Chromium on PATH; without it, Playwright uses its own.
      executablePath: process.env.CHROMIUM,
      args: ["--disable-background-networking", "--disable-component-update", "--disable-quic"],
    },
  },
});
