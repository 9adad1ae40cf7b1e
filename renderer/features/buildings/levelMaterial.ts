import { DoubleSide, type MeshLambertMaterial } from "three";
import { CUT } from "../../viewport/cutAway.ts";
import { withNightLight } from "../../viewport/nightLight.ts";

/**
 * The sky lights every wall alike, so the corners of a plain level would vanish out of the sun. Each face gets a tone
 * by the way that it looks, and a wall by how far back it stands, except far from the origin, where that is noisy. White
 * is brought down to where sunlight leaves it some shading.
 */
const TONES = /* glsl */ `
  vec3 looks = normalize(cross(dFdx(vViewPosition), dFdy(vViewPosition))) * mat3(viewMatrix);
  float tone = 0.8 + 0.2 * max(looks.y, 0.0) + 0.09 * (looks.x + looks.z) + 0.24 * (looks.z * looks.z - looks.x * looks.x);
  vec3 place = cameraPosition - vViewPosition * mat3(viewMatrix);
  float isWall = (1.0 - smoothstep(0.1, 0.3, abs(looks.y))) * (1.0 - smoothstep(300.0, 600.0, length(place)));
  tone *= 1.0 + 0.14 * isWall * sin(1.1 * dot(looks, place));
  float lightest = max(diffuseColor.r, max(diffuseColor.g, diffuseColor.b));
  diffuseColor.rgb *= tone * min(1.0, 0.5 / max(lightest, 0.001));`;

/** A shadow is looked up a little way along the normal, which would be inside a face that the sun sees from behind. */
const SUNWARD = /* glsl */ `
  #if defined(USE_SHADOWMAP) && NUM_DIR_LIGHT_SHADOWS > 0
    if ((directionalShadowMatrix[0] * vec4(transformedNormal * mat3(viewMatrix), 0.0)).z > 0.0) transformedNormal *= -1.0;
  #endif
`;

/** Materials with the same key look the same, so their meshes can be drawn together. */
export function keyOf(material: MeshLambertMaterial): string {
  const { color, emissive, map, emissiveMap, vertexColors, flatShading, transparent, opacity, alphaTest } = material;
  const colors = [color, emissive].map((each) => each.getHex());
  return [colors, map?.id, emissiveMap?.id, vertexColors, flatShading, transparent, opacity, alphaTest].join();
}

/** A model's material as a level's: seen from either side, as cables meet it, and open to the cut-away. */
export function levelMaterial(given: MeshLambertMaterial): MeshLambertMaterial {
  const material = Object.assign(given.clone(), { side: DoubleSide, clippingPlanes: CUT, clipShadows: true });
  const tones = given.map ? "" : TONES;
  material.customProgramCacheKey = () => (tones ? "plain level" : "level");
  material.onBeforeCompile = (shader) => {
    shader.vertexShader = shader.vertexShader.replace("#include <shadowmap_vertex>", `${SUNWARD}$&`);
    shader.fragmentShader = shader.fragmentShader.replace("#include <color_fragment>", `$&${tones}`);
  };
  return withNightLight(material);
}
