import { BufferAttribute, BufferGeometry, MeshLambertMaterial } from "three";
import type { RecipeMesh } from "../../shared/mesh/recipeMesh.ts";
import { BLOCKS_GLSL, NOISE_GLSL } from "./noise.ts";

/** 0 by day, and 1 at night, when parts with a `glow` shine. */
export const nightGlow = { value: 0 };

const VARYINGS = "varying vec3 vShine;\nvarying vec4 vCourses;";

/** A bright part is a sign, and shines in its own colour. A dark one is a window, with a lamp in two rooms of three. */
const VERTEX = /* glsl */ `
  float room = roll;
  #ifdef USE_BATCHING
    room = fract(roll + dot(batchingMatrix[3].xz, vec2(0.173, 0.311)));
  #endif
  float peak = max(color.r, max(color.g, color.b));
  vec3 lamp = room < 0.33 ? vec3(0.0) : mix(vec3(0.45, 0.13, 0.02), vec3(1.1, 0.55, 0.15), room);
  vShine = glow * nightGlow * mix(lamp, color.rgb, smoothstep(0.15, 0.25, peak));
  float pitched = step(0.15, normal.y) * step(normal.y, 0.98);
  float along = abs(normal.x) > abs(normal.z) ? position.z : position.x;
  float strength = glow > 0.0 || abs(normal.y) > 0.98 ? 0.0 : mix(0.45, 1.0, pitched);
  vCourses = vec4(along / 0.55, position.y / mix(0.27, 0.22, pitched) + 0.13, strength, position.y);`;

/**
 * Faint courses of masonry and tile give a plain box its scale, and a darker foot sets it on the ground. At night
 * the lower walls are warmed as if by the street's lamps, which costs no light.
 */
const SURFACE = /* glsl */ `
  float isFlat = step(dot(fwidth(vNormal), vec3(1.0)), 1e-4);
  diffuseColor.rgb *= mix(1.0, blocks(vCourses.xy, vec2(0.02, 0.05), 0.3, 0.26), vCourses.z * isFlat);
  diffuseColor.rgb *= 0.74 + 0.26 * smoothstep(-0.6, 2.6, vCourses.w);
  float spill = nightGlow * (1.0 - smoothstep(0.0, 9.0, vCourses.w));
  totalEmissiveRadiance += vShine + diffuseColor.rgb * vec3(0.17, 0.11, 0.05) * spill;`;

export const buildingMaterial = new MeshLambertMaterial({ vertexColors: true });

buildingMaterial.onBeforeCompile = (shader) => {
  shader.uniforms.nightGlow = nightGlow;
  shader.vertexShader = shader.vertexShader
    .replace("void main() {", `attribute float glow, roll;\nuniform float nightGlow;\n${VARYINGS}\nvoid main() {`)
    .replace("#include <batching_vertex>", `$&${VERTEX}`);
  shader.fragmentShader = shader.fragmentShader
    .replace("void main() {", `uniform float nightGlow;\n${VARYINGS}${NOISE_GLSL}${BLOCKS_GLSL}\nvoid main() {`)
    .replace("#include <color_fragment>", `#include <color_fragment>${SURFACE}`);
};

/** One number from 0 to 1 for each face. All the triangles of a face start at its first vertex. */
function faceRolls(indices: Uint32Array, vertices: number): Float32Array {
  const rolls = new Float32Array(vertices);
  for (let i = 0; i < indices.length; i++) rolls[indices[i]] = Math.abs(Math.sin(indices[i - (i % 3)]) * 9_173) % 1;
  return rolls;
}

export function buildingGeometry({ positions, normals, colors, glows, indices }: RecipeMesh): BufferGeometry {
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setAttribute("color", new BufferAttribute(colors, 3))
    .setAttribute("glow", new BufferAttribute(glows, 1))
    .setAttribute("roll", new BufferAttribute(faceRolls(indices, glows.length), 1))
    .setIndex(new BufferAttribute(indices, 1));
}
