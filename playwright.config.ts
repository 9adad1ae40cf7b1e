import { defineConfig } from "@playwright/test";

const GODOT_4 = "godot4*.spec.ts";

export default defineConfig({
  testDir: "e2e",
  // Apps on one display share its focus and clipboard, so a second test runs only where it can have a virtual one.
  workers: process.env.SPANWRIGHT_VIRTUAL_DISPLAY ? 2 : 1,
  projects: [
    // Godot 4's runs share one folder of settings and compiled shaders.
    { name: "godot4", testMatch: GODOT_4, workers: 1 },
    { name: "app", testIgnore: GODOT_4 },
  ],
  timeout: 480_000,
  expect: { timeout: 60_000, toPass: { timeout: 120_000 } },
  forbidOnly: Boolean(process.env.CI),
  reporter: "list",
});
