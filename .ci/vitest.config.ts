import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: [".ci/*.check.ts"], maxWorkers: "100%", testTimeout: 600_000 } });
