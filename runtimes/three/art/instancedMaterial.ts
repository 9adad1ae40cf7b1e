import type { IUniform, Material } from "three";
import { BLOWN_VERTEX } from "../../../shared/live/blownShader.ts";
import { SHADER_COMMON, SHADER_UNIFORMS, SHADER_VERTEX } from "../../../shared/shader/body.ts";
import { INSTANCED_VERTEX } from "../../../shared/shader/instanced.ts";
import { type Shadows, shadowsWith } from "../drawing/shadows.ts";

const VERTEX_HEAD = /* glsl */ `
attribute vec4 motion;
varying float vPower;
${SHADER_UNIFORMS}${SHADER_COMMON}${SHADER_VERTEX}${INSTANCED_VERTEX}${BLOWN_VERTEX}`;

/** `away` is GLSL for the metres from the camera to an instance. */
const vertexCall = (away: string): string => /* glsl */ `
mat3 placed = mat3(instanceMatrix);
vec3 shift;
float kept;
sw_instance(motion, -(placed * transformed).y, ${away}, shift, kept, vPower);
transformed = transformed * kept + inverse(placed) * (shift + sw_blown(motion, instanceMatrix[3].xyz));`;

/** Emission is added after tone mapping, as a cable's is, so that a lamp keeps its colour. */
const HOLD_EMISSION = /* glsl */ `
vec3 modelEmission = totalEmissiveRadiance * vPower;
totalEmissiveRadiance = vec3(0.0);`;
const ADD_EMISSION = /* glsl */ `
#ifdef STANDARD
gl_FragColor.rgb += modelEmission;
#endif`;

/** With nothing to reflect a metal would be black, so it reflects the ambient light. */
const AMBIENT_REFLECTION = /* glsl */ `
#if defined(STANDARD) && !defined(USE_ENVMAP)
radiance += irradiance * RECIPROCAL_PI;
#endif`;

/** A copy of a model's own material, whose instances move with their cables. */
export function instancedMaterial(source: Material, uniforms: Record<string, IUniform>): Material {
  const material = source.clone();
  material.customProgramCacheKey = () => "spanwright-instanced";
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace("void main()", `${VERTEX_HEAD}\nvoid main()`)
      .replace("#include <begin_vertex>", `$&${vertexCall("length((modelViewMatrix * instanceMatrix[3]).xyz)")}`);
    shader.fragmentShader = shader.fragmentShader
      .replace("void main()", "varying float vPower;\nvoid main()")
      .replace("#include <emissivemap_fragment>", `$&${HOLD_EMISSION}`)
      .replace("#include <colorspace_fragment>", `${ADD_EMISSION}\n$&`)
      .replace("#include <lights_fragment_maps>", `$&${AMBIENT_REFLECTION}`);
  };
  return material;
}

/** Casts shadows that sway with the instances. A light is not a player, so none shrinks with the distance from it. */
export function instancedShadows(uniforms: Record<string, IUniform>): Shadows {
  return shadowsWith("spanwright-instanced-shadow", (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace("void main()", `${VERTEX_HEAD}\nvoid main()`)
      .replace("#include <begin_vertex>", `$&${vertexCall("0.001")}`);
  });
}
