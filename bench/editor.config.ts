import { defineConfig } from "@playwright/test";

/** The benchmark of the real app is driven as its tests are. */
export default defineConfig({
  testDir: ".",
  testMatch: "editor.test.ts",
  workers: 1,
  timeout: 3_600_000,
  expect: { timeout: 120_000 },
  reporter: "list",
});
