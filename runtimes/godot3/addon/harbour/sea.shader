shader_type spatial;
render_mode blend_mix, depth_draw_always, cull_back;

// Linear, with the opacity in w.
uniform vec4 sea_color;
varying vec3 sea_shade;

uniform vec2 sea_cubes;
uniform float sea_cube_size;
uniform vec3 sea_wave_size;
uniform float sea_bed;
uniform vec2 sea_cell;
uniform vec2 sea_within;

float sea_wrap(float whole, float period) {
  return whole - period * floor((whole + 0.5) / period);
}

float sea_permute(float whole) {
  return sea_wrap((34.0 * whole + 10.0) * whole, 289.000000000);
}

float sea_corner(vec2 cell, vec2 away) {
  vec2 p = away - vec2((away.x + away.y) * 0.211324865);
  float weight = max(0.0, 0.5 - dot(p, p));
  float hash = sea_permute(sea_permute(sea_wrap(cell.y, 289.000000000)) + sea_wrap(cell.x, 289.000000000));
  float turn = (2.0 * sea_wrap(hash, 41.000000000) + 1.0) / 41.000000000 - 1.0;
  vec2 toward = normalize(vec2(turn - floor(turn + 0.5), abs(turn) - 0.5));
  return weight * weight * weight * weight * dot(toward, p);
}

// From -1 to 1, at the middle of a cube.
float sea_noise(vec2 cube) {
  vec2 p = (cube + vec2(0.5) - sea_cubes * 0.5) * sea_cube_size * sea_wave_size.xz;
  vec2 lattice = sea_within + p + vec2((p.x + p.y) * 0.366025404);
  vec2 within = lattice - floor(lattice);
  vec2 cell = sea_cell + floor(lattice);
  vec2 middle = vec2(0.0, 1.0);
  if (within.x > within.y) middle = vec2(1.0, 0.0);
  float sum = sea_corner(cell, within) + sea_corner(cell + middle, within - middle);
  return 99.200000000 * (sum + sea_corner(cell + vec2(1.0), within - vec2(1.0)));
}

// Cubes are drawn outward from the eye, each with its top and the bare part of the two sides that face the eye.
// So the depth test hides all that is behind a wave, and clear water is blended exactly once.
// vertex: the cube's turn in its row, the face (0 and 1 sides, 2 top), and the corner (0 to 3).
void sea_vertex(vec3 vertex, float row, vec3 eye, out vec3 moved, out vec3 facing, out vec3 look) {
  vec2 turn = vec2(vertex.x, row);
  vec2 nearest = clamp(floor(eye.xz / sea_cube_size + sea_cubes * 0.5), vec2(0.0), sea_cubes);
  vec2 back = step(sea_cubes - nearest - vec2(0.5), turn);
  vec2 cube = mix(nearest + turn, sea_cubes - vec2(1.0) - turn, back);
  vec2 corner = vec2(vertex.z - 2.0 * floor(vertex.z * 0.5 + 0.25), floor(vertex.z * 0.5 + 0.25));
  float wave = sea_noise(cube);
  float height = wave * sea_wave_size.y;
  vec2 place = vec2(corner.x, 1.0 - corner.y);
  facing = vec3(0.0, 1.0, 0.0);
  look = vec3(corner, wave);
  if (vertex.y < 1.5) {
    vec2 side = (back * 2.0 - vec2(1.0)) * vec2(1.0 - vertex.y, vertex.y);
    facing = vec3(side.x, 0.0, side.y);
    place = vec2(0.5) + side * 0.5 + vec2(side.y, -side.x) * (corner.x - 0.5);
    look.y = 0.5;
    if (corner.y < 0.5) {
      vec2 next = cube + side;
      float beside = sea_bed;
      if (min(next.x, next.y) > -0.5 && next.x < sea_cubes.x - 0.5 && next.y < sea_cubes.y - 0.5) {
        beside = sea_noise(next) * sea_wave_size.y;
      }
      height = min(height, beside);
    }
  }
  place = (cube + place - sea_cubes * 0.5) * sea_cube_size;
  moved = vec3(place.x, height, place.y);
}

// Troughs are darker and crests paler, so that the waves read from above and under a flat light.
vec3 sea_albedo(vec3 water, vec3 look) {
  vec3 shaded = water * (0.85 + 0.5 * look.z);
  return mix(shaded, water * 1.7 + vec3(0.3, 0.36, 0.36), smoothstep(0.35, 1.25, look.z));
}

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
