// The sea's vertex stage, in GLSL that WebGL 2 and Godot accept.
import type { Sea } from "../format/harbour.ts";
import type { Vec2 } from "../geometry/vector.ts";
import { bedOf, gridOf, inNoise } from "./sea.ts";
import { GAIN, GRADIENTS, onLattice, PERIOD, SKEW, UNSKEW, wrap } from "./simplex.ts";

const float = (value: number): string => value.toFixed(9);

export const SEA_SHADER = /* glsl */ `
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
  return sea_wrap((34.0 * whole + 10.0) * whole, ${float(PERIOD)});
}

float sea_corner(vec2 cell, vec2 away) {
  vec2 p = away - vec2((away.x + away.y) * ${float(UNSKEW)});
  float weight = max(0.0, 0.5 - dot(p, p));
  float hash = sea_permute(sea_permute(sea_wrap(cell.y, ${float(PERIOD)})) + sea_wrap(cell.x, ${float(PERIOD)}));
  float turn = (2.0 * sea_wrap(hash, ${float(GRADIENTS)}) + 1.0) / ${float(GRADIENTS)} - 1.0;
  vec2 toward = normalize(vec2(turn - floor(turn + 0.5), abs(turn) - 0.5));
  return weight * weight * weight * weight * dot(toward, p);
}

// From -1 to 1, at the middle of a cube.
float sea_noise(vec2 cube) {
  vec2 p = (cube + vec2(0.5) - sea_cubes * 0.5) * sea_cube_size * sea_wave_size.xz;
  vec2 lattice = sea_within + p + vec2((p.x + p.y) * ${float(SKEW)});
  vec2 within = lattice - floor(lattice);
  vec2 cell = sea_cell + floor(lattice);
  vec2 middle = vec2(0.0, 1.0);
  if (within.x > within.y) middle = vec2(1.0, 0.0);
  float sum = sea_corner(cell, within) + sea_corner(cell + middle, within - middle);
  return ${float(GAIN)} * (sum + sea_corner(cell + vec2(1.0), within - vec2(1.0)));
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
`;

const VERTICES_A_CUBE = 12;

/** One row of cubes, for `sea_vertex`. The sea is that row, instanced. */
export function seaRow(columns: number): { vertices: Float32Array; indices: Uint16Array } {
  const vertices = new Float32Array(columns * VERTICES_A_CUBE * 3);
  const indices = new Uint16Array(columns * 18);
  for (let face = 0; face < columns * 3; face++) {
    for (let corner = 0; corner < 4; corner++) {
      vertices.set([Math.floor(face / 3), face % 3, corner], (face * 4 + corner) * 3);
    }
    indices.set(
      [0, 1, 3, 0, 3, 2].map((corner) => face * 4 + corner),
      face * 6,
    );
  }
  return { vertices, indices };
}

/**
 * The noise's lattice under the sea's middle is worked out here, in doubles, and split into a whole cell and a
 * fraction. The shader's floats then hold only small numbers, however far the sea is or long the game has run.
 */
export function seaUniforms(sea: Sea, time: number): Record<string, number | number[]> {
  const { columns, rows } = gridOf(sea);
  const lattice: Vec2 = onLattice(...inNoise(sea, sea.at[0], sea.at[2], time));
  return {
    sea_cubes: [columns, rows],
    sea_cube_size: sea.cubeSize,
    sea_wave_size: sea.waveSize,
    sea_bed: bedOf(sea) - sea.at[1],
    sea_cell: lattice.map((value) => wrap(Math.floor(value))),
    sea_within: lattice.map((value) => wrap(value, 1)),
  };
}
