import type { ProjectFile } from "../../shared/format/project.ts";
import { fileFor, type GodotVersion } from "./dialect.ts";
import { generatedFiles } from "./generated.ts";

export const ADDON_FOLDER = "addons/spanwright";
export const GODOT_MANIFEST = "project.godot";

/** Bundled as text, so the app and the command line carry them. A new script in either folder is found by itself. */
const SOURCES = import.meta.glob<string>(["./addon/**", "./demo/**"], {
  eager: true,
  query: "?raw",
  import: "default",
});

const sourcesIn = (folder: string): ProjectFile[] =>
  Object.entries(SOURCES).flatMap(([path, text]) =>
    path.startsWith(folder) ? { path: path.slice(folder.length), text } : [],
  );

/** With paths from the game's folder, as `demoFiles` has. */
export const addonFiles = (version: GodotVersion): ProjectFile[] =>
  [...sourcesIn("./addon/"), ...generatedFiles(version)].map(({ path, text }) =>
    fileFor(version, { path: `${ADDON_FOLDER}/${path}`, text }),
  );

export const demoFiles = (version: GodotVersion): ProjectFile[] =>
  sourcesIn("./demo/").map(({ path, text }) =>
    fileFor(version, { path: path === GODOT_MANIFEST ? path : `demo/${path}`, text }),
  );

const IMPORT_PARAMETERS: Record<GodotVersion, Record<string, number | boolean>> = {
  // Otherwise Godot 3 writes each material to a file, and keeps that one when the cell is exported again.
  3: { "materials/storage": 0 },
  4: {
    "meshes/ensure_tangents": false,
    "meshes/generate_lods": false,
    "meshes/create_shadow_meshes": false,
    "meshes/light_baking": 0,
    "meshes/force_disable_compression": true,
    // With a later one, only the nodes of the default scene are imported: one state of the four.
    "gltf/naming_version": 1,
  },
};

/** The text of a `.glb.import` under which Godot leaves the vertex data as it is. */
export function importSettings(version: GodotVersion): string {
  const lines = Object.entries(IMPORT_PARAMETERS[version]).map(([key, value]) => `${key}=${value}\n`);
  return `[remap]\n\nimporter="scene"\n${version === 4 ? "importer_version=1\n" : ""}type="PackedScene"\n\n[params]\n\n${lines.join("")}`;
}
