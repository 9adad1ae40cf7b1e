// The one shader, in the GLSL that WebGL 2, Godot 3 and Godot 4 all accept: no `5u`, hex digits, `^=`, `PI`,
// constants, structs or macros, and no integer of 2^31 or more. An engine adds only the calls to
// `sw_vertex` and `sw_fragment`; docs/export.md says with what.
import { ALONG_PER_METRE, PAPER_CODE, PAPER_RADIUS, SPRITE, UV_BIAS } from "./layout.ts";
import { BURST_BELOW } from "./sparks.ts";
import { BARE_LOOK, PLAY_UNIFORMS } from "./uniforms.ts";

export const SHADER_UNIFORMS: string = Object.keys({ ...PLAY_UNIFORMS, ...BARE_LOOK })
  .map((name) => `uniform ${name === "sw_step" ? "int" : "float"} ${name};\n`)
  .join("");

/** Both stages need these. */
export const SHADER_COMMON = /* glsl */ `
uint sw_mix(uint value) {
  uint h = value ^ (value >> uint(16));
  h = h * ((uint(32747) << uint(16)) | uint(13613));
  h = h ^ (h >> uint(15));
  h = h * ((uint(33900) << uint(16)) | uint(42635));
  return h ^ (h >> uint(16));
}

uint sw_spark_hash(int phase, int tick) {
  return sw_mix(sw_mix(uint(phase)) + uint(tick));
}

float sw_roll(uint hash, int index) {
  return float(sw_mix(hash + uint(index)) >> uint(16)) / 65536.0;
}

float sw_pulse(float along, float shift) {
  float turn = (along - sw_time * sw_pulse_speed) / max(sw_pulse_spacing, 0.001) + shift;
  return 0.5 + 0.5 * cos(6.2831853 * fract(turn));
}
`;

export const SHADER_VERTEX = /* glsl */ `
// Two sines a cable, across each other, so that it swings whichever way it runs.
vec3 sw_swing(uint own) {
  float first = sin(sw_time * (1.1 + 0.7 * sw_roll(own, 1)) + 6.2831853 * sw_roll(own, 2));
  float second = sin(sw_time * (1.9 + 0.9 * sw_roll(own, 3)) + 6.2831853 * sw_roll(own, 4));
  return (vec3(0.66, 0.0, 0.66) * first + vec3(0.3, 0.15, -0.3) * second) * sw_sway * 0.96;
}

vec3 sw_arc(vec3 throw_to, float share) {
  return vec3(throw_to.x * share, throw_to.y * share * (2.0 - share), throw_to.z * share);
}

// A streak is one triangle on a thrown arc: corner 0 trails, and 1 and 2 are its head.
vec3 sw_streak(int index, int corner, uint own, uint hash, vec3 facing, float pixel) {
  uint seed = sw_mix(hash + uint(index * 16));
  float head = 0.45 + 0.9 * sw_roll(seed, 1);
  if (sw_calm > 0.5) {
    float age = sw_time * 0.7 + float(index) / 12.0;
    seed = sw_mix(own + uint(index * 4096 + int(age)));
    head = 1.6 * fract(age);
  }
  float turn = 6.2831853 * (float(index) * 0.382 + 0.3 * sw_roll(seed, 2));
  float spread = 0.2 + 0.5 * sw_roll(seed, 3);
  float height = 0.3 + 0.55 * sw_roll(seed, 4);
  float trail = max(0.0, head - 0.25 - 0.35 * sw_roll(seed, 5));
  if (sw_calm > 0.5) {
    trail = max(0.0, head - 0.2);
  } else if (index == 0) {
    height = 0.94 + 0.05 * sw_roll(seed, 4);
    spread = 0.25 * spread;
    head = 1.0;
    trail = 0.0;
  } else if (index < 5) {
    head = 0.4 + 0.4 * sw_roll(seed, 1);
    trail = 0.0;
  }
  vec3 throw_to = vec3(cos(turn) * spread, height, sin(turn) * spread);
  vec3 front = sw_arc(throw_to, head);
  vec3 back = sw_arc(throw_to, trail);
  vec3 across = normalize(cross(front - back, facing) + vec3(0.000001, 0.0, 0.0)) * max(0.012, 0.9 * pixel);
  vec3 found = back;
  if (corner == 1) { found = front + across; }
  if (corner == 2) { found = front - across; }
  return found;
}

void sw_vertex(vec3 rest, vec3 outward, float code, vec2 uv_a, vec2 uv_b, vec3 to_eye, float pixel,
    out vec3 moved, out vec4 look, out vec3 spot) {
  int place = int(floor(uv_a.x + ${UV_BIAS}.5));
  int bits_a = int(floor(uv_a.y + ${UV_BIAS}.5));
  int bits_b = int(floor(uv_b.y + ${UV_BIAS}.5));
  int phase = int(floor(uv_b.x + ${UV_BIAS}.5)) + 4096 * (bits_b & 15);
  int kind = bits_a >> 10;
  float along = float(place) / ${ALONG_PER_METRE}.0;
  float radius = 0.001 * exp2(10.0 * code);
  uint own = sw_mix(uint(phase) + uint(65536));
  uint hash = sw_spark_hash(phase, sw_step);
  float burst = 0.0;
  if ((hash >> uint(16)) < uint(${BURST_BELOW})) { burst = sw_power * (1.0 - sw_calm); }

  float jerk = float(bits_b >> 4) / 255.0;
  vec3 kick = vec3(0.2 * sw_roll(hash, 1) - 0.1, 0.02 + 0.07 * sw_roll(hash, 2), 0.2 * sw_roll(hash, 3) - 0.1);
  vec3 at = rest + sw_swing(own) * (float(bits_a & 1023) / 1023.0) + kick * (burst * jerk);

  float shift = sw_roll(own, 5);
  float waver = 0.5 + 0.5 * sin(sw_time * (2.0 + 3.0 * shift) + 40.0 * shift - 1.3 * along);
  float shine = sw_power * sw_glow * (1.0 - sw_flicker * waver * (1.0 - 0.6 * sw_calm));
  float opacity = 1.0 - smoothstep(sw_reach, 1.1 * sw_reach + 0.001, length(to_eye));
  vec3 shape = vec3(0.0);

  if (kind < 2) {
    bool is_paper = kind == 1 && code > ${PAPER_CODE - 0.5} / 255.0;
    if (is_paper) { radius = ${PAPER_RADIUS}; }
    float swollen = radius;
    if (kind == 0) { swollen = radius * (1.0 + sw_power * sw_pulse_swell * pow(max(sw_pulse(along, shift), 0.0001), 2.0)); }
    // A three-sided tube of this radius is a pixel wide from any angle.
    float drawn = max(swollen, 0.7 * pixel);
    at = at + outward * (drawn - radius);
    opacity = opacity * swollen / drawn;
    // A lantern is brightest where the eye looks straight into it.
    if (kind == 1 && radius > 0.06) { shine = shine * (0.35 + 0.65 * pow(abs(dot(outward, normalize(to_eye))) + 0.0001, 2.0)); }
    // Its ribs show until they are a few pixels apart.
    if (is_paper) { shape = vec3(255.0 * code - ${PAPER_CODE}.0, 1.0 - smoothstep(0.005, 0.016, pixel), 0.0); }
  } else if (kind == 2) {
    float beat = sw_time * 4.0 + 2.1 * along + 40.0 * shift;
    at = at + vec3(sin(beat), 0.0, cos(0.83 * beat)) * (code * min(2.5 * sw_sway, 0.3));
    // Specks of a pixel or two would break up the lines of a far street.
    opacity = opacity * (1.0 - 0.85 * smoothstep(0.07, 0.25, pixel));
  } else {
    int sprite = place >> 2;
    int corner = place & 3;
    vec3 facing = normalize(to_eye);
    if (sprite < ${SPRITE.crackle}) {
      at = at + sw_streak(sprite, corner, own, hash, facing, pixel) * max(burst, sw_power * sw_calm);
      if (corner > 0) { shape = vec3(1.0, float(corner * 2 - 3), 0.0); }
      opacity = opacity * clamp(0.03 / max(pixel, 0.001), 0.35, 1.0);
    } else {
      // A triangle round a disc that faces the eye.
      float size = radius * sw_power;
      float strength = min(0.4 * sw_glow * (1.0 - sw_flicker * (0.5 + 0.5 * sin(3.0 * sw_time + 40.0 * shift))), 0.8);
      strength = strength * (0.75 - 0.55 * smoothstep(0.07, 0.25, pixel));
      // From close by, a halo would wash out what it is round.
      strength = strength * (0.3 + 0.7 * smoothstep(2.0, 8.0, length(to_eye) / radius));
      if (sprite == ${SPRITE.crackle}) {
        size = size * mix(0.55 + 0.3 * mix(sw_roll(hash, 4), 1.0, sw_calm), 1.0, burst);
        strength = 2.0;
      }
      vec3 right = normalize(vec3(facing.z, 0.0, -facing.x) + vec3(0.000001, 0.0, 0.0));
      float angle = 2.0943951 * float(corner);
      shape = vec3(2.0 * cos(angle), 2.0 * sin(angle), strength + 0.001);
      at = at + (right * shape.x + cross(facing, right) * shape.y + 0.6 * facing) * size;
    }
  }
  moved = at;
  look = vec4(float(kind), along, opacity, shine);
  if (kind == 0) { look.w = shift; }
  spot = shape;
}
`;

export const SHADER_FRAGMENT = /* glsl */ `
void sw_fragment(vec3 tint, vec4 look, vec3 spot, out vec3 albedo, out vec3 emission, out float opacity) {
  // Multisampling reads a thin triangle's values from beyond its edge.
  vec3 paint = clamp(tint, vec3(0.0), vec3(1.0));
  albedo = paint;
  emission = vec3(0.0);
  opacity = clamp(look.z, 0.0, 1.0);
  if (look.x < 0.5) {
    emission = paint * (sw_power * sw_pulse_glow * pow(max(sw_pulse(look.y, look.w), 0.0001), 8.0));
  } else if (look.x < 1.5) {
    float level = clamp(look.w, 0.0, sw_glow);
    emission = paint * level + sqrt(paint) * (0.12 * min(level * level * level, 3.4));
    albedo = paint * (1.0 - 0.75 * sw_power * min(sw_glow, 1.0));
    float rib = 1.0 - 0.6 * clamp(spot.y, 0.0, 1.0) * pow(0.5001 - 0.5 * cos(6.2831853 * spot.x), 5.0);
    emission = emission * rib;
    albedo = albedo * rib;
  } else if (look.x > 2.5) {
    albedo = vec3(0.0);
    float heat = clamp(spot.x, 0.0, 1.0);
    emission = paint * (1.0 + heat) + vec3(0.7 * heat * heat * heat * heat);
    if (spot.z > 0.0) {
      float near = max(0.0, 1.0 - length(spot.xy));
      opacity = opacity * min(1.0, spot.z * near * near);
      emission = paint * 1.3 + vec3(0.6 * spot.z * spot.z * near * near * near * near);
    } else {
      // The head comes to a point.
      opacity = opacity * clamp(3.0 * (8.0 * (1.0 - heat) + 0.4 - abs(spot.y)), 0.0, 1.0);
    }
  }
}
`;

/** Everything, for an engine whose two stages share one text. */
export const SHADER_BODY: string = SHADER_UNIFORMS + SHADER_COMMON + SHADER_VERTEX + SHADER_FRAGMENT;
