import type { ProjectFile } from "../../shared/format/project.ts";
import { SEA_SHADER } from "../../shared/harbour/seaShader.ts";
import { GAIN, GRADIENTS, PERIOD, SKEW, UNSKEW } from "../../shared/harbour/simplex.ts";

const SHADER = /* glsl */ `shader_type spatial;
render_mode blend_mix, depth_draw_always, cull_back;

// Linear, with the opacity in w.
uniform vec4 sea_color;
varying vec3 sea_shade;
${SEA_SHADER}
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
  ALBEDO = sea_shade;
  if (OUTPUT_IS_SRGB) { ALBEDO = pow(sea_shade, vec3(0.4545)); }
  ROUGHNESS = 0.6;
  SPECULAR = 0.2;
  ALPHA = sea_color.a;
}
`;

export const HARBOUR_CONSTANTS = {
  NOISE_SKEW: SKEW,
  NOISE_UNSKEW: UNSKEW,
  NOISE_PERIOD: PERIOD,
  NOISE_GRADIENTS: GRADIENTS,
  NOISE_GAIN: GAIN,
};

export const HARBOUR_FILES: ProjectFile[] = [{ path: "harbour/sea.shader", text: SHADER }];
