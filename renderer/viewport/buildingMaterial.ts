import { BufferAttribute, BufferGeometry, MeshLambertMaterial } from "three";
import type { RecipeMesh } from "../../shared/mesh/recipeMesh.ts";
import { FINISHES, finishOf } from "./finishes.ts";
import { withNightLight } from "./nightLight.ts";
import { BLOCKS_GLSL, NOISE_GLSL } from "./noise.ts";

const FINISH_NAMES = Object.keys(FINISHES);
const table = (row: (finish: (typeof FINISHES)["plain"]) => number[]): string =>
  `vec4[](${Object.values(FINISHES).map((finish) => `vec4(${row(finish)})`)})`;

const VARYINGS = "varying vec3 vShine;\nvarying vec2 vJoints;\nvarying vec4 vPlace, vShades;";

const VERTEX_HEAD = /* glsl */ `
  // Its part's glow and finish, a roll for its face, and how far up its part it is, from 0 to 1.
  attribute vec4 part;
  const vec4 BLOCKS[] = ${table(({ block, joint }) => [...block, joint[0] / block[0], joint[1] / block[1]])};
  const vec4 SHADES[] = ${table(({ depth, variety, stagger, stains }) => [depth, variety, stagger, stains])};`;

/** A bright part that glows is a sign. A dark one is a window: it mirrors the sky, and two rooms of three have a lamp. */
const VERTEX = /* glsl */ `
  float room = part.z;
  #ifdef USE_BATCHING
    room = fract(room + dot(batchingMatrix[3].xz, vec2(0.173, 0.311)));
  #endif
  float isGlass = step(0.001, part.x) * (1.0 - smoothstep(0.15, 0.25, max(color.r, max(color.g, color.b))));
  #ifdef NIGHT
    vec3 lamp = room < 0.33 ? vec3(0.004, 0.008, 0.02) : mix(vec3(0.3, 0.07, 0.01), vec3(1.2, 0.52, 0.13), room * room);
    vShine = part.x * mix(color.rgb * (1.15 - 0.45 * part.w), lamp * (1.35 - 1.1 * part.w), isGlass);
  #else
    vShine = mix(color.rgb * min(part.x, 1.5) * 0.22, vec3(0.2, 0.33, 0.5) * part.w * (0.3 + room), isGlass);
  #endif
  int finish = int(abs(part.y));
  vec2 onFace = vec2(abs(normal.x) > abs(normal.z) ? position.z : position.x, position.y + 0.03);
  vPlace = vec4(onFace / BLOCKS[finish].xy, position.x + position.z + 0.2 * position.y, position.y);
  vJoints = BLOCKS[finish].zw;
  vShades = SHADES[finish];
  if (part.y < 0.0 || abs(normal.y) > 0.98) vShades.xy = vec2(0.0);`;

/** Stains run down a wall, and a darker foot sets it on the ground. */
const SURFACE = /* glsl */ `
  float stain = mottle(vPlace.zw * vec2(1.1, 0.45)) - 0.5;
  diffuseColor.rgb *= blocks(vPlace.xy, vJoints, vShades.x, vShades.y, vShades.z) * (1.0 + stain * vShades.w);
  diffuseColor.rgb *= 0.58 + 0.24 * smoothstep(-0.4, 1.8, vPlace.w + stain) + 0.22 * smoothstep(0.0, 11.0, vPlace.w);
  totalEmissiveRadiance += vShine * (1.0 + 0.7 * stain);`;

const material = new MeshLambertMaterial({ vertexColors: true });

material.onBeforeCompile = (shader) => {
  shader.vertexShader = shader.vertexShader
    .replace("void main() {", `${VERTEX_HEAD}\n${VARYINGS}\nvoid main() {`)
    .replace("#include <batching_vertex>", `$&${VERTEX}`);
  shader.fragmentShader = shader.fragmentShader
    .replace("void main() {", `${VARYINGS}${NOISE_GLSL}${BLOCKS_GLSL}\nvoid main() {`)
    .replace("#include <color_fragment>", `#include <color_fragment>${SURFACE}`);
};

export const buildingMaterial = withNightLight(material);

function partAttribute({ positions, glows, indices, parts }: RecipeMesh): BufferAttribute {
  const values = new Float32Array(4 * glows.length);
  let vertex = 0;
  for (const { part, end } of parts) {
    // Blocks would be stretched round a cylinder, so its finish is negative, and gives only stains.
    const finish = FINISH_NAMES.indexOf(finishOf(part)) * (part.source.shape === "cylinder" ? -1 : 1);
    for (; vertex < end; vertex++) {
      values.set(
        [glows[vertex], finish, 0, (positions[3 * vertex + 1] - part.at[1]) / (part.size[1] || 1)],
        4 * vertex,
      );
    }
  }
  // All the triangles of a face start at its first vertex.
  for (let i = 0; i < indices.length; i++) {
    values[4 * indices[i] + 2] = Math.abs(Math.sin(indices[i - (i % 3)]) * 9_173) % 1;
  }
  return new BufferAttribute(values, 4);
}

export function buildingGeometry(mesh: RecipeMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(mesh.positions, 3))
    .setAttribute("normal", new BufferAttribute(mesh.normals, 3))
    .setAttribute("color", new BufferAttribute(mesh.colors, 3))
    .setAttribute("part", partAttribute(mesh))
    .setIndex(new BufferAttribute(mesh.indices, 1));
}
