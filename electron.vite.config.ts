import react from "@vitejs/plugin-react";
import { defineConfig } from "electron-vite";

export default defineConfig({
  main: {
    // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
    resolve: { alias: { "jsonc-parser": "jsonc-parser/lib/esm/main.js" } },
    build: { rollupOptions: { input: { index: "electron/main.ts" } } },
  },
  preload: {
    // A sandboxed preload must be one CommonJS file.
    build: { rollupOptions: { input: { index: "electron/preload.ts" }, output: { format: "cjs" } } },
  },
  renderer: {
    root: "renderer",
    plugins: [react()],
    worker: { format: "es" },
    build: {
      chunkSizeWarningLimit: 10_000,
      rollupOptions: {
        input: { index: "renderer/index.html", probe: "renderer/app/probe.ts" },
        // Packages leave the tests' probe out by this name.
        output: { entryFileNames: ({ name }) => (name === "probe" ? "probe.js" : "assets/[name]-[hash].js") },
      },
    },
  },
});
