import { defineConfig } from "vite";

export default defineConfig({
  ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
  // As for the command line, the Draco decoder names its own folder.
  define: { __dirname: "import.meta.dirname", __filename: "import.meta.filename" },
  build: {
    ssr: true,
    outDir: "out/bench",
    target: "node20",
    rolldownOptions: {
      input: ["street", "all", "memory", "export", "crowd", "glb", "runs", "level", "levelRun", "background"].map(
        (name) => `bench/${name}.ts`,
      ),
    },
  },
});
