import { type IUniform, MeshStandardMaterial } from "three";
import { SHADER_COMMON, SHADER_FRAGMENT, SHADER_UNIFORMS, SHADER_VERTEX } from "../../../shared/shader/body.ts";
import { type Shadows, shadowsWith } from "./shadows.ts";

const BOTH_STAGES = `${SHADER_UNIFORMS}${SHADER_COMMON}
varying vec4 vLook;
varying vec3 vSpot;
`;

const VERTEX_HEAD = /* glsl */ `
#ifndef USE_UV1
attribute vec2 uv1;
#endif
uniform float viewportHeight;
${BOTH_STAGES}${SHADER_VERTEX}`;

const VERTEX_CALL = /* glsl */ `
vec4 restInView = modelViewMatrix * vec4(position, 1.0);
vec3 toEye = isOrthographic ? vec3(0.0, 0.0, max(-restInView.z, 0.001)) : -restInView.xyz;
float pixel = 2.0 * max((projectionMatrix * restInView).w, 0.0) / (abs(projectionMatrix[1][1]) * viewportHeight);
vec3 transformed;
sw_vertex(position, normal, color.a, uv, uv1, toEye * mat3(modelViewMatrix), pixel, transformed, vLook, vSpot);`;

/** The facets of a line that is thinner than a pixel would glitter along it, so it is lit evenly. */
const EVEN_LIGHT = /* glsl */ `
if (vLook.x < 0.5) vNormal = normalize(mix(normalize(toEye) + viewMatrix[1].xyz, vNormal, vLook.z * vLook.z) + 1e-6);`;

const FRAGMENT_CALL = /* glsl */ `
vec3 cableAlbedo;
vec3 cableEmission;
float cableOpacity;
sw_fragment(vColor.rgb, vLook, vSpot, cableAlbedo, cableEmission, cableOpacity);
if (cableOpacity < 0.004) discard;
diffuseColor = vec4(cableAlbedo, cableOpacity);`;

/** After tone mapping, which would bleach neon and sparks to white. A spark reflects nothing. */
const EMISSION = /* glsl */ "gl_FragColor.rgb = gl_FragColor.rgb * step(vLook.x, 2.5) + cableEmission;";

/** three's standard material with the cable shader in it, so the scene's own lights and fog apply. */
export function cableMaterial(uniforms: Record<string, IUniform<number>>): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ name: "cable", vertexColors: true, transparent: true });
  material.customProgramCacheKey = () => "spanwright-cable";
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace("void main()", `${VERTEX_HEAD}\nvoid main()`)
      .replace("#include <begin_vertex>", VERTEX_CALL + EVEN_LIGHT);
    shader.fragmentShader = shader.fragmentShader
      .replace("void main()", `${BOTH_STAGES}${SHADER_FRAGMENT}\nvoid main()`)
      .replace("#include <color_fragment>", FRAGMENT_CALL)
      .replace("#include <colorspace_fragment>", `${EMISSION}\n$&`);
  };
  return material;
}

/** A light is not a player, so nothing fades with the distance from it. A soft map needs lines of two texels. */
const SHADOW_CALL = VERTEX_CALL.replace("toEye * mat3(modelViewMatrix), pixel", "vec3(0.0, 0.001, 0.0), 2.2 * pixel");

/** Casts the shadows of what `cableMaterial` draws, with the same uniforms, so that they sway with it. */
export function cableShadows(uniforms: Record<string, IUniform<number>>): Shadows {
  return shadowsWith("spanwright-cable-shadow", (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace("void main()", `attribute vec4 color;\n${VERTEX_HEAD}\nvoid main()`)
      .replace("#include <begin_vertex>", SHADOW_CALL);
    // Sparks cast none, nor does a cable that is much thinner than a texel.
    shader.fragmentShader = shader.fragmentShader.replace(
      "void main() {",
      "varying vec4 vLook;\n$&\nif (vLook.x > 2.5 || vLook.z < 0.08) discard;",
    );
  });
}
