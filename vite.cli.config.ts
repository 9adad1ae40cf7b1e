import { defineConfig } from "vite";

/** The command line is one file with its libraries in it, so it runs on plain Node with nothing installed. */
export default defineConfig({
  // jsonc-parser's `main` is a UMD build whose requires cannot be bundled.
  ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
  // The Draco decoder is CommonJS, and names its own folder even though it is handed its WebAssembly.
  define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
  build: {
    ssr: "cli/main.ts",
    outDir: "out/cli",
    target: "node20",
    rolldownOptions: { output: { entryFileNames: "spanwright.js", banner: "#!/usr/bin/env node" } },
  },
});
