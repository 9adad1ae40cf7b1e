import { type Material, Vector4 } from "three";
import { HARBOUR_LIMITS, type Sea } from "../../../shared/format/harbour.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { gridOf } from "../../../shared/harbour/sea.ts";

const basins = { value: Array.from({ length: HARBOUR_LIMITS.seas }, () => new Vector4()) };
const cutMaterials: Material[] = [];

const CUT = /* glsl */ `
  #if defined(BASINS) && BASINS > 0
    for (int i = 0; i < BASINS; i++) {
      if (all(greaterThan(vInPlan, basins[i].xy)) && all(lessThan(vInPlan, basins[i].zw))) discard;
    }
  #endif`;

/** Leaves a ground material out where a sea has a basin. A cell with none pays nothing, since the test is compiled out. */
export function withBasinCut<Given extends Material>(material: Given): Given {
  const { onBeforeCompile } = material;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile(shader, renderer);
    shader.uniforms.basins = basins;
    const head = `varying vec2 vInPlan;\nuniform vec4 basins[${HARBOUR_LIMITS.seas}];\nvoid main() {`;
    shader.vertexShader = shader.vertexShader.replace("void main() {", `${head} vInPlan = position.xz;`);
    shader.fragmentShader = shader.fragmentShader.replace("void main() {", `${head}${CUT}\n`);
  };
  cutMaterials.push(material);
  return material;
}

/** `origin` is what the ground's vertices are measured from. */
export function cutBasins(seas: readonly Sea[], [x, , z]: Vec3): void {
  const grids = seas.filter(({ basin }) => basin > 0).map(gridOf);
  for (const [i, { minX, minZ, maxX, maxZ }] of grids.entries())
    basins.value[i].set(minX - x, minZ - z, maxX - x, maxZ - z);
  for (const material of cutMaterials) {
    if ((material.defines?.BASINS ?? 0) === grids.length) continue;
    material.defines = { ...material.defines, BASINS: grids.length };
    material.needsUpdate = true;
  }
}
