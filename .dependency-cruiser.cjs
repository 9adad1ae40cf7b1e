const TESTS = "\\.test\\.ts$|/testing/";

/** Code under `from` may import only from `allowed`. */
function layer(name, from, allowed) {
  return { name, severity: "error", from: { path: from, pathNot: TESTS }, to: { pathNot: allowed } };
}

const packages = (...names) => `node_modules/(${names.join("|")})/`;
const PURE_PACKAGES = packages("zod", "jsonc-parser", "immer", "flatbush", "@gltf-transform/[^/]+");

module.exports = {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    layer("shared-runs-anywhere", "^shared/", ["^shared/", "^resources/", PURE_PACKAGES]),
    layer("runtimes-need-only-shared", "^runtimes/", ["^runtimes/", "^shared/", "node_modules/"]),
    {
      name: "browser-code-has-no-node",
      severity: "error",
      from: { path: "^(renderer|runtimes)/", pathNot: TESTS },
      to: { dependencyTypes: ["core"] },
    },
    {
      name: "renderer-has-no-main",
      severity: "error",
      from: { path: "^renderer/", pathNot: TESTS },
      to: { path: ["^(electron|node|cli)/", packages("electron")] },
    },
    {
      name: "node-code-has-no-interface",
      severity: "error",
      from: { path: "^(electron|node|cli)/" },
      to: { path: ["^renderer/", packages("react", "three")] },
    },
    {
      name: "command-line-has-no-electron",
      severity: "error",
      from: { path: "^(cli|node)/" },
      to: { path: ["^electron/", packages("electron")] },
    },
    {
      name: "source-has-no-tests",
      severity: "error",
      from: { pathNot: TESTS },
      to: { path: TESTS, pathNot: "node_modules" },
    },
  ],
  options: {
    doNotFollow: { path: "node_modules" },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
      mainFields: ["module", "main"],
    },
  },
};
