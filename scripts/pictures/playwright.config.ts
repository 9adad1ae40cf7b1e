import { defineConfig } from "@playwright/test";

/** Each `*.pictures.ts` here drives the app and writes pictures for the manual into docs/images. */
export default defineConfig({
  testDir: ".",
  testMatch: "*.pictures.ts",
  workers: 1,
  timeout: 600_000,
  reporter: "list",
});
