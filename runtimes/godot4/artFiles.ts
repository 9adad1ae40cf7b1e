// The addon's files for the designer's own art that follow from the core.

import { GONE_AT, LINK_METAL, LINK_SLACK, LINKS_A_LENGTH, MOST_LINKS } from "../../shared/art/links.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { BLOWN_VERTEX } from "../../shared/live/blownShader.ts";
import { MOST_NEAR, NEAR_REACH, NEAR_SLACK, NEAR_STRIDE } from "../../shared/mesh/nearBrackets.ts";
import { SHADER_COMMON, SHADER_UNIFORMS, SHADER_VERTEX } from "../../shared/shader/body.ts";
import { GIVE_STEP, INSTANCED_VERTEX, LEAN, MOST_SWAY } from "../../shared/shader/instanced.ts";
import { LINK_PITCH, SKIN_FRAGMENT } from "../../shared/shader/skin.ts";
import { constantsScript } from "./constantsScript.ts";

/** Goes before a cable shader's `fragment()`. */
export const SKIN_HEAD = /* glsl */ `
uniform bool sw_skinned = false;
uniform sampler2D sw_skin_map : filter_linear_mipmap_anisotropic, repeat_enable;
uniform sampler2D sw_skin_bumps : filter_linear_mipmap_anisotropic, repeat_enable;
${SKIN_FRAGMENT}`;

/** Goes straight after its call of `sw_fragment`. */
export const SKIN_CALL = /* glsl */ `if (sw_skinned) {
    vec3 bumped = normalize(NORMAL);
    if (!sw_skin(VERTEX, VIEW_MATRIX[1].xyz, cable_look, albedo, bumped)) { opacity = 0.0; }
    NORMAL = bumped;
  }`;

const MODEL_SHADER = /* glsl */ `// What a glTF material can do, on instances that move with their cables. materials.gd puts the modes before it.

uniform vec4 albedo_color : source_color = vec4(1.0);
uniform sampler2D albedo_texture : source_color, hint_default_white, SW_FILTER, SW_REPEAT;
uniform float metallic = 0.0;
uniform float roughness = 1.0;
uniform sampler2D roughness_texture : hint_default_white, SW_FILTER, SW_REPEAT;
uniform sampler2D ao_texture : hint_default_white, SW_FILTER, SW_REPEAT;
uniform sampler2D normal_texture : hint_normal, SW_FILTER, SW_REPEAT;
uniform float normal_scale = 1.0;
uniform vec4 emission : source_color = vec4(0.0);
uniform sampler2D emission_texture : source_color, hint_default_white, SW_FILTER, SW_REPEAT;
uniform float emission_energy_multiplier = 1.0;
uniform float alpha_scissor_threshold = 0.5;
// The cell's axes, along which its cables sway, and its origin.
uniform mat3 sw_axes = mat3(1.0);
uniform vec3 sw_origin = vec3(0.0);

varying float model_power;

${SHADER_UNIFORMS}${SHADER_COMMON}${SHADER_VERTEX}${INSTANCED_VERTEX}${BLOWN_VERTEX}
void vertex() {
  mat3 placed = mat3(MODEL_MATRIX);
  float drop = -dot(placed * VERTEX, sw_axes[1]) / dot(sw_axes[1], sw_axes[1]);
  vec3 shift;
  float kept;
  float power;
  // In the pass of a shadow, the view is the light's.
  float away = distance(MODEL_MATRIX[3].xyz, MAIN_CAM_INV_VIEW_MATRIX[3].xyz);
  sw_instance(INSTANCE_CUSTOM, drop, away, shift, kept, power);
  shift = shift + sw_blown(INSTANCE_CUSTOM, inverse(sw_axes) * (MODEL_MATRIX[3].xyz - sw_origin));
  VERTEX = VERTEX * kept + inverse(placed) * (sw_axes * shift);
  model_power = power;
#ifdef SW_SRGB_VERTICES
  if (!OUTPUT_IS_SRGB) { COLOR.rgb = pow(COLOR.rgb, vec3(2.2)); }
#endif
}

void fragment() {
  vec4 paint = albedo_color * texture(albedo_texture, UV) * COLOR;
  vec4 finish = texture(roughness_texture, UV);
  ALBEDO = paint.rgb;
  ROUGHNESS = roughness * finish.g;
  METALLIC = metallic * finish.b;
  AO = texture(ao_texture, UV).r;
  EMISSION = emission.rgb * texture(emission_texture, UV).rgb * (emission_energy_multiplier * model_power);
#ifdef SW_BUMPED
  NORMAL_MAP = texture(normal_texture, UV).rgb;
  NORMAL_MAP_DEPTH = normal_scale;
#endif
#ifdef SW_SEE_THROUGH
  ALPHA = paint.a;
#endif
#ifdef SW_CUT_OUT
  ALPHA_SCISSOR_THRESHOLD = alpha_scissor_threshold;
#endif
}
`;

export const ART_FILES: ProjectFile[] = [
  { path: "art/model.gdshaderinc", text: MODEL_SHADER },
  {
    path: "art/numbers.gd",
    text: constantsScript("Numbers for the designer's own art that the addon shares with Spanwright.", {
      MOST_SWAY: [MOST_SWAY, "An instance's sway is a share of this many metres."],
      LEAN: [LEAN, "For each metre below its top, a model swings this much further than its cable."],
      GIVE_STEP: [GIVE_STEP, "The metres that wind may push an instance by are counted in these."],
      LINK_PITCH: [LINK_PITCH, "From one link of a chain to the next, in radii."],
      LINKS_A_LENGTH: [LINKS_A_LENGTH, "One instance is this many links."],
      MOST_LINKS: [MOST_LINKS, "No style has more links in one cell."],
      LINK_SLACK: [LINK_SLACK, "Metres that the camera may move before the links near it are found again."],
      LINK_METAL: [LINK_METAL, "How metallic a link is."],
      NEAR_REACH: [NEAR_REACH, "Metres from the camera within which a bracket has its full detail."],
      NEAR_SLACK: [NEAR_SLACK, "Metres that the camera may move before those brackets are found again."],
      NEAR_STRIDE: [NEAR_STRIDE, "The numbers to a vertex of one."],
      MOST_NEAR: [MOST_NEAR, "No style has more of them in one cell."],
      GONE_AT: [GONE_AT, "An instance has shrunk away at this multiple of its reach."],
    }),
  },
];
