const TESTS = "\\.test\\.ts$|/testing/";

/** Code under `from` may import only from `allowed`. */
function layer(name, from, allowed) {
  return { name, severity: "error", from: { path: from, pathNot: TESTS }, to: { pathNot: allowed } };
}

const packages = (...names) => `node_modules/(${names.join("|")})/`;
const PURE_PACKAGES = packages(
  "zod",
  "jsonc-parser",
  "diff",
  "immer",
  "flatbush",
  "fast-png",
  "fflate",
  "three-mesh-bvh",
  "comlink",
  "fastest-levenshtein",
  "@gltf-transform/[^/]+",
);

/** The renderer's folders, from the top down. */
const RENDERER = ["app", "features", "editor", "viewport", "workers", "ui"];

/** Folders whose own files serve their subfolders. Everywhere else it is the other way round. */
const FOUNDATIONS = "node|renderer/viewport";

const pointingDown = RENDERER.slice(1).map((folder, above) => ({
  name: `${folder}-imports-point-down`,
  severity: "error",
  from: { path: `^renderer/${folder}/`, pathNot: TESTS },
  to: { path: `^renderer/(${RENDERER.slice(0, above + 1).join("|")})/` },
}));

module.exports = {
  forbidden: [
    {
      name: "no-cycles",
      severity: "error",
      from: {},
      to: { circular: true, viaOnly: { dependencyTypesNot: ["type-only"] } },
    },
    { name: "no-cycles-of-folders", severity: "error", scope: "folder", from: {}, to: { circular: true } },
    // The rule above does not see a folder's imports of its own subfolders, so each such pair is given a direction.
    {
      name: "subfolders-do-not-import-their-parent",
      severity: "error",
      from: { path: "^(.+)/[^/]+/[^/]+$", pathNot: [TESTS, `^(${FOUNDATIONS})/`] },
      to: { path: "^$1/[^/]+$" },
    },
    {
      name: "foundations-do-not-import-their-subfolders",
      severity: "error",
      from: { path: `^(${FOUNDATIONS})/[^/]+$`, pathNot: TESTS },
      to: { path: "^$1/[^/]+/" },
    },
    ...pointingDown,
    {
      name: "features-are-used-through-their-index",
      severity: "error",
      from: { path: "^renderer/(features/[^/]+|[^/]+)", pathNot: TESTS },
      to: { path: "^renderer/features/", pathNot: ["^renderer/$1/", "^renderer/features/[^/]+/index\\.ts$"] },
    },
    {
      name: "optional-features-stay-removable",
      severity: "error",
      from: { path: "^renderer/(features/[^/]+|[^/]+)" },
      to: { path: "^renderer/features/(zones|harbour)/", pathNot: "^renderer/$1/" },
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
    doNotFollow: { path: ["node_modules", "\\.test\\.ts$"] },
    tsPreCompilationDeps: true,
    enhancedResolveOptions: {
      exportsFields: ["exports"],
      conditionNames: ["import", "node", "default"],
      mainFields: ["module", "main"],
    },
  },
};
