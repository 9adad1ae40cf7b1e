import { HARBOUR_LIMITS } from "../../shared/format/harbour.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { EDGES_A_RADIUS, FULL_ENERGY, SCUFF, SLOWEST_HIT } from "../../shared/harbour/dent.ts";
import { SEA_SHADER } from "../../shared/harbour/seaShader.ts";
import { GAIN, GRADIENTS, PERIOD, SKEW, UNSKEW } from "../../shared/harbour/simplex.ts";
import { TO_OUTPUT } from "./cableShader.ts";
import type { Constants } from "./constantsScript.ts";

const SHADER = /* glsl */ `shader_type spatial;
render_mode blend_mix, depth_draw_always, cull_back;

// Linear, with the opacity in w.
uniform vec4 sea_color;
varying vec3 sea_shade;
${SEA_SHADER}${TO_OUTPUT}
void vertex() {
  vec4 back = vec4(MODELVIEW_MATRIX[3].xyz, 0.0) * MODELVIEW_MATRIX;
  vec3 eye = -back.xyz / dot(MODELVIEW_MATRIX[0].xyz, MODELVIEW_MATRIX[0].xyz);
  vec3 moved;
  vec3 facing;
  vec3 look;
  sea_vertex(VERTEX, float(INSTANCE_ID), eye, moved, facing, look);
  VERTEX = moved;
  NORMAL = facing;
  sea_shade = sea_albedo(sea_color.rgb, look);
}

void fragment() {
  ALBEDO = sw_to_output(sea_shade, OUTPUT_IS_SRGB);
  ROUGHNESS = 0.6;
  SPECULAR = 0.2;
  ALPHA = sea_color.a;
}
`;

export const HARBOUR_CONSTANTS: Constants = {
  NOISE_SKEW: [SKEW, "From the plane to the lattice of the sea's noise."],
  NOISE_UNSKEW: [UNSKEW, "From that lattice back to the plane."],
  NOISE_PERIOD: [PERIOD, "The noise repeats after this many cells."],
  NOISE_GRADIENTS: [GRADIENTS, "The number of ways that it can slope."],
  NOISE_GAIN: [GAIN, "Scales it to run from -1 to 1."],
  FULL_ENERGY: [FULL_ENERGY, "Joules that make a dent of full depth."],
  SLOWEST_HIT: [SLOWEST_HIT, "Slower than this, in metres a second, a touch leaves no mark."],
  EDGES_A_RADIUS: [EDGES_A_RADIUS, "How finely a dent is divided."],
  SCUFF: [SCUFF, "How much darker the deepest part of a dent is."],
  MOST_HITS: [HARBOUR_LIMITS.hits, "No building takes more dents."],
};

export const HARBOUR_FILES: ProjectFile[] = [{ path: "harbour/sea.gdshader", text: SHADER }];
