// Bends a kit onto a cell's cables, and hands each vertex to the baked shader as a mesh would have. It is in the GLSL
// that WebGL 2 and Godot 4 share. bakeKit.ts and BentTables.ts say what the textures hold; motion.ts is the CPU's twin.
import { SHADER_UNIFORMS } from "../shader/body.ts";
import { ALONG_PER_METRE, KIND, UV_BIAS } from "../shader/layout.ts";
import { ROLES, ROOM_STEP } from "./cable.ts";
import { CHUNK_QUADS, PART, TEXTURE_WIDTH } from "./kit.ts";
import { BLAST_SECONDS, DOWN_AFTER, MOST_BLASTS, SETTLED_AFTER } from "./motion.ts";

/** Metres from the camera at which a cable loses its hangers, its brackets and all but three of its sides. */
export const DETAIL_DISTANCE = 70;

const ROLE = Object.fromEntries(ROLES.map((role, index) => [role, index]));
const float = (value: number): string => value.toFixed(4);

/** The baked shader's uniforms. Each cable has its own power, which the engine's part sets from `sw_bend`. */
export const LIVE_UNIFORMS: string = SHADER_UNIFORMS.replace("uniform float sw_power;", "varying float sw_power;");

/** The textures that an engine declares, before `LIVE_VERTEX`. */
export const LIVE_TEXTURES = ["sw_kit", "sw_cables", "sw_instances"];

const fetcher = (name: string, texture: string): string => /* glsl */ `
vec4 ${name}(int at) {
  return texelFetch(${texture}, ivec2(at & ${TEXTURE_WIDTH - 1}, at >> ${Math.log2(TEXTURE_WIDTH)}), 0);
}`;

/** Wind and blasts. The models that hang on a cable share this. */
export const LIVE_PUSH = /* glsl */ `
uniform vec4 sw_wind;
uniform vec4 sw_blasts[${2 * MOST_BLASTS}];

vec3 sw_push(vec3 at, float own) {
  float downwind = dot(at, sw_wind.xyz) / max(length(sw_wind.xyz), 0.0001);
  float gust = 0.6 * sin(0.9 * sw_time - 0.12 * downwind) + 0.4 * sin(2.3 * sw_time - 0.3 * downwind + 2.0 * own);
  vec3 push = sw_wind.xyz * (1.0 + sw_wind.w * gust);
  for (int i = 0; i < ${MOST_BLASTS}; i++) {
    vec4 blast = sw_blasts[2 * i];
    vec4 size = sw_blasts[2 * i + 1];
    float age = sw_time - blast.w;
    if (size.x > 0.0 && age > 0.0 && age < ${float(BLAST_SECONDS)}) {
      vec3 away = at - blast.xyz;
      float left = 1.0 - age / ${float(BLAST_SECONDS)};
      float by = size.y * max(0.0, 1.0 - length(away) / size.x) * left * left * left * sin((5.0 + 2.0 * own) * age);
      push = push + away * vec3(1.0, 0.4, 1.0) * (by / max(length(away), 0.5));
    }
  }
  return push;
}
`;

export const LIVE_VERTEX = /* glsl */ `
uniform float sw_powered;
uniform float sw_detail;
// For a style that has no kit of its own: its colour, and its radius over the kit's.
uniform vec4 sw_tube;
${fetcher("sw_kit_at", "sw_kit")}${fetcher("sw_cable_at", "sw_cables")}${fetcher("sw_instance_at", "sw_instances")}

uint sw_combine(uint a, int b) {
  return sw_mix(sw_mix(a) + uint(b) + ((uint(40503) << uint(16)) | uint(31161)));
}

float sw_look_roll(uint hash, int index) {
  return float(sw_combine(hash, index) >> uint(8)) / 16777216.0;
}

vec3 sw_bytes(float bits) {
  int whole = int(bits);
  return vec3(float(whole & 255), float((whole >> 8) & 255), float(whole >> 16)) / 255.0;
}

float sw_room(float bits, float share) {
  float place = clamp(4.0 * share - 0.5, 0.0, 3.0);
  int i = min(2, int(place));
  int from_here = int(bits) >> (6 * i);
  return ${float(ROOM_STEP)} * mix(float(from_here & 63), float((from_here >> 6) & 63), place - float(i));
}

float sw_arch(float share) {
  return clamp(4.0 * share * (1.0 - share), 0.0, 1.0);
}

// The catenary by its length. Its ends carry its bend and its first slope.
vec3 sw_on_curve(vec4 a, vec4 b, float along, out vec3 forward) {
  vec3 chord = b.xyz - a.xyz;
  float span = length(chord.xz);
  forward = chord / max(length(chord), 0.000001);
  vec3 found = a.xyz + forward * along;
  if (a.w > 0.002 && span > 0.01) {
    float slope = b.w + 2.0 * a.w * along / span;
    float secant = sqrt(1.0 + slope * slope);
    float share = (sign(slope) * log(abs(slope) + secant) - sign(b.w) * log(abs(b.w) + sqrt(1.0 + b.w * b.w))) / (2.0 * a.w);
    forward = vec3(chord.x / span, slope, chord.z / span) / secant;
    found = a.xyz + vec3(chord.x * share, along * (slope + b.w) / (secant + sqrt(1.0 + b.w * b.w)), chord.z * share);
  }
  return found;
}

// Each point carries its metres from the start. A ring within reach of a corner moves onto it.
vec3 sw_on_line(int first, int count, float along, float snap, out vec3 forward) {
  int low = 0;
  int high = count - 1;
  for (int i = 0; i < 16; i++) {
    if (high - low < 2) { break; }
    int middle = (low + high) >> 1;
    if (sw_cable_at(first + middle).w > along) { high = middle; } else { low = middle; }
  }
  vec4 before = sw_cable_at(first + low);
  vec4 after = sw_cable_at(first + high);
  float step_length = max(after.w - before.w, 0.000001);
  float share = clamp((along - before.w) / step_length, 0.0, 1.0);
  forward = (after.xyz - before.xyz) / step_length;
  int corner = share < 0.5 ? low : high;
  if (min(share, 1.0 - share) * step_length < snap && corner > 0 && corner < count - 1) {
    vec4 beyond = sw_cable_at(first + (share < 0.5 ? low - 1 : high + 1));
    vec4 turn = beyond - (share < 0.5 ? before : after);
    forward = forward + turn.xyz * (sign(turn.w) / max(abs(turn.w), 0.000001));
    share = share < 0.5 ? 0.0 : 1.0;
  }
  forward = normalize(forward + vec3(0.000001, 0.0, 0.0));
  return mix(before.xyz, after.xyz, share);
}

vec3 sw_falling(vec3 start, vec3 rest, float age) {
  float drop = max(max(start.y - rest.y, 0.5 * length(start.xz - rest.xz)), 0.01);
  float fallen = min(1.3, 4.905 * age * age / drop);
  float late = max(0.0, fallen - 0.7);
  return mix(start, rest, max(fallen - late * late / 1.2, clamp(age - ${float(DOWN_AFTER - 1)}, 0.0, 1.0)));
}

${LIVE_PUSH}
// \`corner\` is a quad of the instance and one of its four corners. Gives false for a vertex that is not drawn.
bool sw_bend(int drawn_index, vec2 corner, vec3 eye, out vec3 rest, out vec3 outward, out vec4 paint, out vec4 uvs,
    out float power) {
  rest = vec3(0.0);
  outward = vec3(0.0, 1.0, 0.0);
  paint = vec4(0.0);
  uvs = vec4(0.0);
  power = 0.0;
  vec4 drawn = sw_instance_at(drawn_index);
  int record = int(drawn.x);
  vec4 section = sw_cable_at(record + 2);
  if (section.x < 0.5) { return false; }
  vec4 a = sw_cable_at(record);
  vec4 b = sw_cable_at(record + 1);
  vec4 solid = sw_kit_at(int(section.x));
  vec4 piece = sw_kit_at(int(section.x) + 1);
  float nearness = clamp(5.0 * (1.0 - distance(eye, 0.5 * (a.xyz + b.xyz)) / sw_detail), 0.0, 1.0);
  vec2 quads = nearness > 0.0 ? solid.xy : solid.zw;
  if (drawn.y < 0.0) { quads = piece.xy; }
  float number = (drawn.y < 0.0 ? -1.0 - drawn.y : drawn.y) * ${float(CHUNK_QUADS)} + corner.x;
  if (number > quads.y - 0.5) { return false; }

  int quad_at = int(quads.x + number + 0.5);
  vec4 quad = sw_kit_at(quad_at);
  int vertex_at = quad_at + int(quad.x + (corner.y < 0.5 ? 0.0 : corner.y < 1.5 ? quad.y : corner.y < 2.5 ? quad.z : quad.w));
  vec4 looks = sw_kit_at(vertex_at + 2);
  int tags = int(looks.w);
  int kind = tags & 3;
  vec4 part = sw_kit_at(2 * (tags >> 7));
  int part_kind = int(part.x);
  vec4 line = sw_cable_at(record + 3);
  int role = int(line.z);
  vec4 cable = sw_cable_at(record + 4);
  uint look = (uint(cable.x) << uint(16)) | uint(cable.y);
  uint own = sw_combine(look, int(part.y));
  bool is_hanger = part_kind == ${PART.hanger};
  if (sw_look_roll(own, 0) >= part.z || (is_hanger && nearness <= 0.0)) { return false; }
  if (part_kind == ${PART.sparks} && (role != ${ROLE.tail} || section.y + section.z < section.w - 0.01)) { return false; }
  if (part_kind == ${PART.strip} && (role == ${ROLE.stub} || role == ${ROLE.lie})) { return false; }

  vec3 shade = sw_bytes(looks.y);
  paint = vec4(shade * shade, looks.z);
  int turn = (tags >> 3) & 15;
  if (turn > 0) {
    vec4 palette = sw_kit_at(2 * (tags >> 7) + 1);
    int first = int(sw_look_roll(own, 1) * palette.y);
    paint = vec4(sw_kit_at(int(palette.x) + (first + turn - 1) % int(palette.y)).xyz, looks.z);
  }
  if (role == ${ROLE.lie} && kind == ${KIND.glowing}) {
    kind = ${KIND.hanger};
    paint.w = 0.0;
  }

  vec4 placed = sw_kit_at(vertex_at);
  vec4 strayed = sw_kit_at(vertex_at + 1);
  vec3 offset = placed.xyz;
  if (kind == ${KIND.spark}) { offset.x = 0.0; }
  if (sw_tube.w > 0.0 && (kind == ${KIND.cable} || role == ${ROLE.bracket})) {
    float thicker = kind == ${KIND.cable} ? sw_tube.w : 0.67 + 0.33 * sw_tube.w;
    offset = offset * thicker;
    paint = vec4(sw_tube.xyz, kind == ${KIND.cable} ? paint.w + 0.1 * log2(thicker) : 0.0);
  }
  vec3 facing = 2.0 * sw_bytes(looks.x) - 1.0;
  float share = clamp(placed.w / piece.z, 0.0, 1.0);
  // Half of the cables are turned end for end, so that two of one length differ.
  vec3 hand = vec3(1.0);
  if (role == ${ROLE.hang} && (int(cable.y) & 1) == 1) {
    hand = vec3(-1.0, 1.0, -1.0);
    share = 1.0 - share;
  }
  if (role == ${ROLE.hang}) { share = share + piece.w * (2.0 * sw_look_roll(look, 0) - 1.0) * share * (1.0 - share); }
  float along = section.y + share * section.z;
  float whole = along / max(section.w, 0.000001);
  vec4 space = sw_cable_at(record + 5);
  float room = sw_room(space.x, whole);
  vec3 level = vec3(b.x - a.x, 0.0, b.z - a.z);
  level = length(level) > 0.00001 ? normalize(level) : vec3(1.0, 0.0, 0.0);
  vec3 side = vec3(-level.z, 0.0, level.x);
  vec3 forward;
  vec3 at;
  float weight = 0.0;
  float jerk = 0.0;
  vec3 push = vec3(0.0);

  if (role == ${ROLE.hang} || role == ${ROLE.bracket}) {
    at = sw_on_curve(a, b, along, forward);
    weight = min(1.0, sw_arch(whole) * min(1.0, section.w / 8.0) + mix(space.z, space.w, whole));
    if (is_hanger && sw_room(space.y, whole) < part.w) {
      nearness = 0.0;
      paint.w = 0.0;
    }
  } else {
    float age = sw_time - line.w;
    bool is_falling = age > -0.01 && age < ${float(DOWN_AFTER)};
    float snap = is_hanger || is_falling ? 0.0 : piece.w * section.z / piece.z;
    at = sw_on_line(int(line.x), int(line.y), along, snap, forward);
    if (role == ${ROLE.tail} || role == ${ROLE.stub}) {
      room = 0.5;
      // The heights of its ends are the same if it hangs free.
      float height = space.z - space.w;
      weight = height == 0.0 ? 0.4 * whole : height > 1.0 ? 0.6 * sw_arch((at.y - space.w) / height) : 0.0;
      float after = age - cable.w;
      if (after > 0.0 && age < ${float(SETTLED_AFTER)}) {
        float left = 1.0 - after / (${float(SETTLED_AFTER)} - cable.w);
        push = (level * abs(sin(3.4 * after)) + side * (0.4 * sin(4.3 * after))) * (min(0.3 * section.w, 1.2) * left * left);
      }
    }
    if (role == ${ROLE.hug}) { room = 0.0; }
    if (role == ${ROLE.tail}) {
      jerk = clamp(1.0 - (section.w - along) / min(2.5, section.w), 0.0, 1.0);
      jerk = jerk * jerk;
    }
    if (is_falling) {
      vec3 hung_forward;
      vec3 hung = sw_on_curve(a, b, role == ${ROLE.lie} ? whole * space.z : along, hung_forward);
      vec3 ahead = sw_falling(hung + 0.1 * hung_forward, at + 0.1 * forward, age);
      at = sw_falling(hung, at, age);
      forward = normalize(ahead - at + vec3(0.000001, 0.0, 0.0));
    }
    if (is_hanger) { offset.x = offset.x - 0.6 * forward.y * abs(offset.z); }
  }

  if (abs(dot(side, forward)) > 0.9) { side = vec3(-forward.z, 0.0, forward.x); }
  side = normalize(side - forward * dot(side, forward));
  mat3 frame = mat3(forward, cross(side, forward), side);
  vec3 stray = strayed.xyz * hand;
  if (role != ${ROLE.bracket}) {
    float own_radius = length(offset);
    float free_room = 0.7 * max(0.0, room - (is_hanger ? 0.0 : own_radius));
    at = at + frame * stray * min(1.0, max(free_room, 0.07) / max(length(stray), 0.000001));
  }
  if ((tags & 4) != 0) { frame = mat3(level, vec3(0.0, 1.0, 0.0), vec3(-level.z, 0.0, level.x)); }
  if (is_hanger || role == ${ROLE.bracket}) { offset = offset * nearness; }

  weight = weight * strayed.w;
  if (weight > 0.0) {
    push = (push + sw_push(at, cable.x / 65536.0)) * weight;
    at = at + push * min(1.0, 0.7 * room / max(length(push), 0.000001));
    weight = min(weight, max(room, 0.06) / max(sw_sway, 0.000001));
  }
  rest = at + frame * (offset * hand);
  outward = normalize(frame * (facing * hand));
  int phase = int(cable.x);
  float place = kind == ${KIND.spark} ? placed.x : min(4095.0, floor(along * ${float(ALONG_PER_METRE)} + 0.5));
  uvs = vec4(place, floor(weight * 1023.0 + 0.5) + float(1024 * kind), float(phase & 4095),
      float(phase >> 12) + 16.0 * floor(jerk * 255.0 + 0.5)) - ${float(UV_BIAS)};
  power = sw_powered * cable.z;
  return true;
}
`;
