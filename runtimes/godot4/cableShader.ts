import { SHADER_BODY } from "../../shared/shader/body.ts";
import { KIND, UV_BIAS } from "../../shared/shader/layout.ts";
import { SKIN_CALL, SKIN_HEAD } from "./artFiles.ts";

/** Compatibility takes a shader's colours for sRGB. The other renderers take them as they are. */
export const TO_OUTPUT = /* glsl */ `
vec3 sw_to_output(vec3 linear, bool is_srgb) {
  vec3 curved = 1.055 * pow(max(linear, vec3(0.0)), vec3(1.0 / 2.4)) - 0.055;
  return is_srgb ? mix(curved, 12.92 * linear, lessThan(linear, vec3(0.0031308))) : linear;
}
`;

/**
 * What is blended has no motion vectors, so TAA wipes out a thin line that moves on the screen. It keeps only what
 * fills a block of 3 by 3 pixels. So under TAA a line is drawn wider and fainter, the faster it moves.
 */
export const TAA = /* glsl */ `
uniform bool sw_taa = false;
// The metres that the camera has moved, and the radians that it has turned, since the last frame.
uniform vec2 sw_drift;

// How many times as wide, and as solid, to draw a thin line.
vec2 sw_against_taa(float pixel, float away, bool is_sprite) {
  float speed = (sw_drift.x + sw_drift.y * away) / max(pixel, 0.000001);
  vec2 line = mix(vec2(1.2, 1.5), vec2(3.5, 3.0), smoothstep(0.03, 0.3, speed));
  return sw_taa ? (is_sprite ? vec2(2.0, 1.0) : line) : vec2(1.0);
}
`;

/**
 * A mesh is drawn in two passes, since a material writes depth for all of its triangles or for none. Cables must hide
 * each other; sparks and halos must hide nothing.
 */
const PASSES = {
  solid: {
    modes: "depth_draw_always",
    uniforms: "// Sparks and halos are left to sprites.gdshader.\nuniform bool sw_two_passes = false;\n",
    isLeftOut: "is_sprite && sw_two_passes",
    output: `ALBEDO = sw_to_output(albedo, OUTPUT_IS_SRGB);
  EMISSION = sw_to_output(emission, OUTPUT_IS_SRGB);
  ROUGHNESS = mix(1.0, sw_roughness, opacity);
  ALPHA = opacity;`,
  },
  sprites: {
    modes: "depth_draw_never, unshaded",
    uniforms: "",
    isLeftOut: "!is_sprite",
    output: "ALBEDO = sw_to_output(emission, OUTPUT_IS_SRGB);\n  ALPHA = opacity;",
  },
  // What is blended casts no shadow, so shadows take a pass of their own.
  shadow: { modes: "depth_draw_opaque, unshaded", uniforms: "", isLeftOut: "is_sprite", output: "ALBEDO = albedo;" },
};

/** A light is not a player: nothing fades with the distance from it. A cable is widened to about a texel of its map. */
const FROM_A_LIGHT = "    to_eye = vec3(0.0, 0.0, 0.001);\n    pixel = 0.04;\n";

/** The editor's shader, with the calls that Godot 4 needs round it. */
export function cableShader(pass: keyof typeof PASSES): string {
  const { modes, uniforms, isLeftOut, output } = PASSES[pass];
  return /* glsl */ `shader_type spatial;
render_mode blend_mix, cull_back, ${modes};

varying vec4 cable_look;
varying vec3 cable_spot;

${uniforms}${SHADER_BODY}${TO_OUTPUT}${SKIN_HEAD}${TAA}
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
${pass === "shadow" ? FROM_A_LIGHT : ""}    vec4 to_eye_here = vec4(to_eye, 0.0) * MODELVIEW_MATRIX;
    vec2 boost = sw_against_taa(pixel, length(to_eye), is_sprite);
    sw_vertex(VERTEX, NORMAL, COLOR.a, UV, UV2, to_eye_here.xyz, pixel * boost.x, moved, look, spot);
    look.z = min(look.z * boost.y, 1.0);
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
  ${pass === "solid" ? SKIN_CALL : ""}
  if (opacity < 0.004) { discard; }
  ${output}
}
`;
}
