import { defineConfig } from "vite";

export default defineConfig({
  ssr: { noExternal: true, resolve: { mainFields: ["module", "main"] } },
  build: {
    ssr: true,
    outDir: "out/bench",
    target: "node20",
    rolldownOptions: { input: ["street", "all", "memory", "export", "crowd", "glb"].map((name) => `bench/${name}.ts`) },
  },
});
