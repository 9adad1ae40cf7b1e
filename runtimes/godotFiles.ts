// What Spanwright writes into a Godot project, with paths from the project's folder.
import type { ProjectFile } from "../shared/format/project.ts";
import { generatedFiles } from "./godot4/generated.ts";

export const GODOT_VERSIONS = [3, 4] as const;
export type GodotVersion = (typeof GODOT_VERSIONS)[number];

export const ADDON_FOLDER = "addons/spanwright";
export const GODOT_MANIFEST = "project.godot";

/** Bundled as text, so the app and the command line carry them. A new file in any of these folders is found by itself. */
const SOURCES = import.meta.glob<string>("./godot{3,4}/{addon,demo}/**", {
  eager: true,
  query: "?raw",
  import: "default",
});

const sourcesIn = (folder: string): ProjectFile[] =>
  Object.entries(SOURCES).flatMap(([path, text]) =>
    // Git on Windows changes the line ends.
    path.startsWith(folder) ? { path: path.slice(folder.length), text: text.replaceAll("\r\n", "\n") } : [],
  );

export const addonFiles = (version: GodotVersion): ProjectFile[] =>
  [...sourcesIn(`./godot${version}/addon/`), ...(version === 4 ? generatedFiles() : [])].map(({ path, text }) => ({
    path: `${ADDON_FOLDER}/${path}`,
    text,
  }));

export const demoFiles = (version: GodotVersion): ProjectFile[] =>
  sourcesIn(`./godot${version}/demo/`).map(({ path, text }) => ({
    path: path === GODOT_MANIFEST ? path : `demo/${path}`,
    text,
  }));

const IMPORT_PARAMETERS: Record<GodotVersion, Record<string, number | boolean>> = {
  // Otherwise Godot 3 writes each material to a file, and keeps that one when the cell is exported again.
  3: { "materials/storage": 0 },
  4: {
    "meshes/ensure_tangents": false,
    "meshes/generate_lods": false,
    "meshes/create_shadow_meshes": false,
    "meshes/light_baking": 0,
    "meshes/force_disable_compression": true,
  },
};

/** The text of a `.glb.import` under which Godot leaves the vertex data as it is. */
export function importSettings(version: GodotVersion, hasPlugin = false): string {
  // Without the plugin, only this makes Godot 4 import the states that are not in the default scene.
  const legacy = version === 4 && !hasPlugin && { "gltf/naming_version": 1 };
  const lines = Object.entries({ ...IMPORT_PARAMETERS[version], ...legacy }).map(([key, value]) => `${key}=${value}\n`);
  return `[remap]\n\nimporter="scene"\n${version === 4 ? "importer_version=1\n" : ""}type="PackedScene"\n\n[params]\n\n${lines.join("")}`;
}
