import react from "@vitejs/plugin-react";
import { defineConfig } from "electron-vite";

export default defineConfig({
  main: {
    resolve: {
      alias: [
        // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
        { find: "jsonc-parser", replacement: "jsonc-parser/lib/esm/main.js" },
        // fflate's build for Node declares `require`, and electron-vite then declares it again.
        { find: /^fflate$/, replacement: "fflate/browser" },
      ],
    },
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
