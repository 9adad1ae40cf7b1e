import { defineConfig } from "vitest/config";

export default defineConfig({ test: { include: [".ci/*.check.ts"], testTimeout: 600_000 } });
