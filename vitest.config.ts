import { defineConfig } from "vitest/config";

export default defineConfig({
  test: {
    include: ["{shared,electron,node,renderer,cli,runtimes,resources,scripts}/**/*.test.ts"],
    // Vitest would leave a core free, which on two cores is half of them.
    maxWorkers: "100%",
    testTimeout: 120_000,
  },
});
