import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{shared,electron,node,renderer,cli,runtimes,resources,scripts}/**/*.test.ts"],
    testTimeout: 120_000,
  },
});
