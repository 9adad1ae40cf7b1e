import { defineConfig } from "@playwright/test";

/** The benchmarks of the real app and of Godot are driven as their tests are. */
export default defineConfig({
  testDir: ".",
  testMatch: "*.test.ts",
  workers: 1,
  timeout: 3_600_000,
  expect: { timeout: 120_000 },
  reporter: "list",
});
