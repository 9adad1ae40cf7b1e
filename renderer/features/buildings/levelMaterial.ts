import { DoubleSide, type MeshLambertMaterial, Plane, Vector3 } from "three";
import { withNightLight } from "../../viewport/nightLight.ts";

/** Its `constant` is the height above which a level is cut away. */
export const CUT = new Plane(new Vector3(0, -1, 0), Number.MAX_SAFE_INTEGER);

/**
 * The sky lights every wall alike, so the corners of a plain level would vanish out of the sun. Each face gets a tone
 * by the way that it looks, and a wall by how far back it stands, except far from the origin, where that is noisy. White
 * is brought down to where sunlight leaves it some shading.
 */
const TONES = /* glsl */ `
  vec3 looks = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition))) * mat3(viewMatrix);
  float tone = 0.8 + 0.2 * max(looks.y, 0.0) + 0.16 * dot(looks.xz, vec2(0.8, 0.6)) + 0.1 * (looks.z * looks.z - looks.x * looks.x);
  vec3 place = cameraPosition - vViewPosition * mat3(viewMatrix);
  float isWall = (1.0 - smoothstep(0.1, 0.3, abs(looks.y))) * (1.0 - smoothstep(300.0, 600.0, length(place)));
  tone += 0.1 * isWall * sin(1.1 * dot(looks, place));
  float lightest = max(diffuseColor.r, max(diffuseColor.g, diffuseColor.b));
  diffuseColor.rgb *= tone * min(1.0, 0.5 / max(lightest, 0.001));`;

/** Materials with the same key look the same, so their meshes can be drawn together. */
export function keyOf(material: MeshLambertMaterial): string {
  const { color, emissive, map, emissiveMap, vertexColors, flatShading, transparent, opacity, alphaTest } = material;
  const colors = [color, emissive].map((each) => each.getHex());
  return [colors, map?.id, emissiveMap?.id, vertexColors, flatShading, transparent, opacity, alphaTest].join();
}

/** A model's material as a level's: seen from either side, as cables meet it, and open to the cut-away. */
export function levelMaterial(given: MeshLambertMaterial): MeshLambertMaterial {
  const material = Object.assign(given.clone(), { side: DoubleSide, clippingPlanes: [CUT], clipShadows: true });
  if (given.map) return withNightLight(material);
  material.onBeforeCompile = (shader) => {
    shader.fragmentShader = shader.fragmentShader.replace("#include <color_fragment>", `$&${TONES}`);
  };
  return withNightLight(material);
}
