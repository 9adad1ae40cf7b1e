import { readFileSync } from "node:fs";
import ts from "typescript";
import { defineConfig, type Plugin } from "vite";
import { describedTypes } from "./scripts/describedTypes.ts";

/** These files state every type that they export, so each is declared by itself and nothing inner leaks out. */
const declarations: Plugin = {
  name: "declarations",
  generateBundle() {
    for (const name of ["index", "api/api", "api/live"]) {
      const { outputText, diagnostics } = ts.transpileDeclaration(
        readFileSync(`runtimes/three/${name}.ts`, "utf8"),
        {},
      );
      for (const { messageText } of diagnostics ?? []) this.error(ts.flattenDiagnosticMessageText(messageText, "\n"));
      this.emitFile({ type: "asset", fileName: `${name}.d.ts`, source: outputText.replaceAll('.ts"', '.js"') });
    }
    this.emitFile({ type: "asset", fileName: "api/descriptions.d.ts", source: describedTypes() });
  },
};

/** `spanwright/three`, with all that it needs but three itself. */
export default defineConfig({
  plugins: [declarations],
  build: {
    lib: { entry: "runtimes/three/index.ts", formats: ["es"], fileName: "index" },
    outDir: "out/three",
    minify: false,
    rolldownOptions: { external: /^three(\/|$)/ },
  },
});
