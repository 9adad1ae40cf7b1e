// The addon is written once, for Godot 3, where it is tested. This is all that differs in Godot 4.
import type { ProjectFile } from "../../shared/format/project.ts";

export const GODOT_VERSIONS = [3, 4] as const;
export type GodotVersion = (typeof GODOT_VERSIONS)[number];

/** `three #4: four` gives each version its own line. Either half may be empty. */
const TWO_WAYS = /^(\t*)(.*?) ?#4: ?(.*)$/;

const RENAMED: [RegExp, string][] = [
  [/^(tool$|export var )/, "@$1"],
  [/ setget (\w+)$/, ": set = $1"],
  [/yield\(([\w.]+\(\)), "completed"\)/, "await $1"],
  [/yield\((.+), "(\w+)"\)/, "await $1.$2"],
  [/\bSpatial\b/g, "Node3D"],
  [/\b(MeshInstance|GeometryInstance|Camera|Light|OmniLight|DirectionalLight)\b/g, "$13D"],
  [/\bVisualServer\b/g, "RenderingServer"],
  [/\bidle_frame\b/g, "process_frame"],
  [/\.instance\(\)/g, ".instantiate()"],
  [/\.find_node\(/g, ".find_child("],
  [/\.get_camera\(/g, ".get_camera_3d("],
  [/\.set_shader_param\(/g, ".set_shader_parameter("],
  [/\.translation\b/g, ".position"],
  [/\.scancode\b/g, ".keycode"],
  [/\.shader"/g, '.gdshader"'],
];

function lineFor(version: GodotVersion, line: string): string[] {
  const [, indent, three, four] = TWO_WAYS.exec(line) ?? [];
  if (indent === undefined) return [version === 3 ? line : RENAMED.reduce((text, rule) => text.replace(...rule), line)];
  const own = version === 3 ? three : four;
  return own ? [indent + own] : [];
}

export function fileFor(version: GodotVersion, { path, text }: ProjectFile): ProjectFile {
  if (path.endsWith(".shader")) return { path: version === 3 ? path : path.replace(/shader$/, "gdshader"), text };
  const lines = text.split(/\r?\n/).flatMap((line) => lineFor(version, line));
  return { path, text: lines.join("\n") };
}
