import { defineConfig } from "@playwright/test";

export default defineConfig({
  testDir: "e2e",
  // One app at a time: with software WebGL each takes all the cores that there are.
  workers: 1,
  timeout: 240_000,
  expect: { timeout: 30_000, toPass: { timeout: 60_000 } },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
