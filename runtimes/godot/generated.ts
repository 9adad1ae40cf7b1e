// The addon's files that follow from the core, so that no engine can drift from the editor.

import { NEWEST_EXPORT_VERSION } from "../../shared/export/exportVersion.ts";
import { STATES } from "../../shared/format/cell.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { mix32 } from "../../shared/geometry/hash.ts";
import { SHADER_BODY, SHADER_COMMON, SHADER_UNIFORMS } from "../../shared/shader/body.ts";
import { KIND, UV_BIAS } from "../../shared/shader/layout.ts";
import * as sparks from "../../shared/shader/sparks.ts";
import { MOST_LIGHTS } from "../../shared/shapes/liveEnds.ts";
import type { GodotVersion } from "./dialect.ts";
import { HARBOUR_CONSTANTS, HARBOUR_FILES } from "./harbourFiles.ts";

const CABLE_SHADER = /* glsl */ `shader_type spatial;
render_mode blend_mix, depth_draw_always, cull_back;

varying vec4 cable_look;
varying vec3 cable_spot;

${SHADER_BODY}
void vertex() {
  vec4 in_view = MODELVIEW_MATRIX * vec4(VERTEX, 1.0);
  vec3 to_eye = -in_view.xyz;
  if (PROJECTION_MATRIX[3][3] > 0.5) { to_eye = vec3(0.0, 0.0, max(-in_view.z, 0.001)); }
  vec4 clip = PROJECTION_MATRIX * in_view;
  float pixel = 2.0 * max(clip.w, 0.0) / (abs(PROJECTION_MATRIX[1][1]) * VIEWPORT_SIZE.y);
  vec4 to_eye_here = vec4(to_eye, 0.0) * MODELVIEW_MATRIX;
  vec3 moved;
  vec4 look;
  vec3 spot;
  sw_vertex(VERTEX, NORMAL, COLOR.a, UV, UV2, to_eye_here.xyz, pixel, moved, look, spot);
  VERTEX = moved;
  cable_look = look;
  cable_spot = spot;
}

void fragment() {
  vec3 albedo;
  vec3 emission;
  float opacity;
  sw_fragment(COLOR.rgb, cable_look, cable_spot, albedo, emission, opacity);
  if (opacity < 0.004) { discard; }
  if (OUTPUT_IS_SRGB) {
    albedo = pow(albedo, vec3(0.4545));
    emission = pow(emission, vec3(0.4545));
  }
  ALBEDO = albedo;
  EMISSION = emission;
  ROUGHNESS = sw_roughness;
  ALPHA = opacity;
}
`;

const HASH_SHADER = /* glsl */ `shader_type canvas_item;
// Draws 2,048 hashes on 256 by 256 pixels, each as 32 black or white bits.

${SHADER_UNIFORMS}${SHADER_COMMON}
void fragment() {
  int x = int(UV.x * 256.0);
  int index = int(UV.y * 256.0) * 8 + (x >> 5);
  uint hash = sw_spark_hash((index * 7919) & 65535, index * 48271);
  COLOR = vec4(vec3(float((hash >> uint(x & 31)) & uint(1))), 1.0);
}
`;

const constants = (values: Record<string, unknown>): string =>
  `tool\n${Object.entries(values)
    .map(([name, value]) => `const ${name} = ${JSON.stringify(value)}\n`)
    .join("")}`;

function knownHash(_: unknown, index: number): number[] {
  const [phase, step] = [mix32(index) >>> 16, index ** 5];
  return [phase, step, sparks.sparkHash(phase, step), Number(sparks.lightLevel(phase, step, false).toFixed(5))];
}

export function generatedFiles(version: GodotVersion): ProjectFile[] {
  const FORMAT_VERSION = version === 3 ? 1 : NEWEST_EXPORT_VERSION;
  const { STEPS_PER_SECOND, BURST_BELOW, LIGHT_RANGE, LIGHT_LIFT } = sparks;
  const shared = { FORMAT_VERSION, STATES, STEPS_PER_SECOND, BURST_BELOW, LIGHT_RANGE, LIGHT_LIFT, MOST_LIGHTS };
  const expected = { UV_BIAS, SPARK_KIND: KIND.spark, HASHES: Array.from({ length: 64 }, knownHash) };
  return [
    { path: "cable.shader", text: CABLE_SHADER },
    { path: "constants.gd", text: constants({ ...shared, ...HARBOUR_CONSTANTS }) },
    ...HARBOUR_FILES,
    { path: "self_test/hash.shader", text: HASH_SHADER },
    { path: "self_test/expected.gd", text: constants(expected) },
  ];
}
