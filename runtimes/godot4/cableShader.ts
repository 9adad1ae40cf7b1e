import { SHADER_BODY } from "../../shared/shader/body.ts";
import { KIND, UV_BIAS } from "../../shared/shader/layout.ts";

/** Compatibility takes a shader's colours for sRGB. The other renderers take them as they are. */
export const TO_OUTPUT = /* glsl */ `
vec3 sw_to_output(vec3 linear, bool is_srgb) {
  vec3 curved = 1.055 * pow(max(linear, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055;
  return is_srgb ? mix(curved, 12.92 * linear, lessThan(linear, vec3(0.0031308))) : linear;
}
`;

const LIT = /* glsl */ `// A thin cable that is drawn more solid than it is must not glow the more for it.
  float solidity = min(opacity * sw_gain, 1.0);
  ALBEDO = sw_to_output(albedo, OUTPUT_IS_SRGB);
  EMISSION = sw_to_output(emission * sqrt(opacity / solidity), OUTPUT_IS_SRGB);
  ROUGHNESS = sw_roughness;`;

/** A material is blended, and writes depth, for all of its triangles or for none. So a mesh takes up to three passes. */
const PASSES = {
  solid: {
    modes: "depth_draw_always",
    isLeftOut: "is_sprite && sw_two_passes",
    output: `${LIT}\n  if (sw_gain > 1.0 && solidity >= 1.0) { discard; }\n  ALPHA = solidity;`,
  },
  // Sparks and halos must hide nothing.
  sprites: {
    modes: "depth_draw_never, unshaded",
    isLeftOut: "!is_sprite",
    output: "ALBEDO = sw_to_output(emission, OUTPUT_IS_SRGB);\n  ALPHA = opacity;",
  },
  // Only what is opaque has motion vectors, and without them TAA wipes out a thin line as soon as the camera moves.
  opaque: {
    modes: "depth_draw_opaque",
    isLeftOut: "is_sprite",
    output: `${LIT}\n  if (solidity < 1.0) { discard; }`,
  },
};

/** The editor's shader, with the calls that Godot 4 needs round it. */
export function cableShader(pass: keyof typeof PASSES): string {
  const { modes, isLeftOut, output } = PASSES[pass];
  return /* glsl */ `shader_type spatial;
render_mode blend_mix, cull_back, ${modes};

varying vec4 cable_look;
varying vec3 cable_spot;

// Sparks and halos are left to sprites.gdshader.
uniform bool sw_two_passes = false;
// Above 1, cables are this much more solid, and those that it makes opaque are left to opaque.gdshader.
uniform float sw_gain = 1.0;
${SHADER_BODY}${TO_OUTPUT}
void vertex() {
  bool is_sprite = int(floor(UV.y + ${UV_BIAS}.5)) >> 10 == ${KIND.spark};
  vec3 moved = vec3(0.0);
  vec4 look = vec4(0.0);
  vec3 spot = vec3(0.0);
  // The other pass's triangles shrink to a point.
  if (!(${isLeftOut})) {
    vec4 in_view = MODELVIEW_MATRIX * vec4(VERTEX, 1.0);
    vec3 to_eye = -in_view.xyz;
    if (PROJECTION_MATRIX[3][3] > 0.5) { to_eye = vec3(0.0, 0.0, max(-in_view.z, 0.001)); }
    vec4 clip = PROJECTION_MATRIX * in_view;
    float pixel = 2.0 * max(clip.w, 0.0) / (abs(PROJECTION_MATRIX[1][1]) * VIEWPORT_SIZE.y);
    // TAA fills the gaps in a line that is a little under a pixel wide.
    if (sw_gain > 1.0 && !is_sprite) { pixel *= 0.75; }
    vec4 to_eye_here = vec4(to_eye, 0.0) * MODELVIEW_MATRIX;
    sw_vertex(VERTEX, NORMAL, COLOR.a, UV, UV2, to_eye_here.xyz, pixel, moved, look, spot);
  }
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
  ${output}
}
`;
}
