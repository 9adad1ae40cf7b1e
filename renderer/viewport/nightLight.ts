import { type Material, Matrix4, type Texture } from "three";
import { BRIGHTEST } from "./lightField.ts";

/** The field of the scene that is being drawn, and the way into it from the camera's space. */
export const fieldUniforms = { field: { value: null as Texture | null }, viewToField: { value: new Matrix4() } };

const lit = new Set<Material>();
let isNight = false;

const HEAD = /* glsl */ `
  #ifdef NIGHT
    uniform mediump sampler3D field;
    uniform mat4 viewToField;
    vec3 lightAt(vec3 inView) {
      vec3 place = (viewToField * vec4(inView, 1.0)).xyz;
      vec3 toEdge = 0.5 - abs(place - 0.5);
      vec3 root = texture(field, place).rgb * smoothstep(0.0, 0.04, min(toEdge.x, min(toEdge.y, toEdge.z)));
      return root * root * ${BRIGHTEST.toFixed(2)};
    }
  #endif`;

/** The field has no direction, but it grows toward its lights, which tells the faces that are turned to them. */
const LIGHT = /* glsl */ `
  #ifdef NIGHT
    vec3 here = lightAt(-vViewPosition);
    vec3 before = lightAt(normal * 0.8 - vViewPosition);
    reflectedLight.indirectDiffuse += diffuseColor.rgb * max(0.2 * here, 2.0 * before - 1.35 * here);
    #ifdef SHEEN
      vec3 mirrored = reflect(-geometryViewDir, normal);
      float grazing = 1.0 - max(dot(geometryViewDir, normal), 0.0);
      vec3 glints = lightAt(mirrored * 7.0 - vViewPosition) + lightAt(mirrored * 15.0 - vViewPosition);
      reflectedLight.indirectDiffuse += glints * grazing * grazing * (SHEEN);
    #endif
  #endif`;

function follow(material: Material): void {
  const { NIGHT: _, ...others } = material.defines ?? {};
  material.defines = isNight ? { ...others, NIGHT: 1 } : others;
  material.needsUpdate = true;
}

/** Lets what glows at night light a Lambert material. By day that is compiled out, and costs nothing. */
export function withNightLight<Given extends Material>(material: Given): Given {
  const { onBeforeCompile } = material;
  const key = `night ${material.customProgramCacheKey()}`;
  material.customProgramCacheKey = () => key;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile(shader, renderer);
    Object.assign(shader.uniforms, fieldUniforms);
    shader.fragmentShader = shader.fragmentShader
      .replace("void main() {", `${HEAD}\n$&`)
      .replace("#include <lights_fragment_end>", `$&${LIGHT}`);
  };
  lit.add(material);
  material.addEventListener("dispose", () => lit.delete(material));
  follow(material);
  return material;
}

export function setNight(night: boolean): void {
  if (night === isNight) return;
  isNight = night;
  lit.forEach(follow);
}
