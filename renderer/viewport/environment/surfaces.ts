import { MeshLambertMaterial } from "three";
import { withNightLight } from "../nightLight.ts";
import { BLOCKS_GLSL, NOISE_GLSL } from "../noise.ts";
import { withBasinCut } from "./basinCut.ts";

/** After the buildings and from the top layer down, so that no hidden pixel is shaded. */
export const DRAW_ORDER = { road: 1, gutter: 2, kerb: 3, pavement: 4, ground: 5, sky: 6 } as const;

export type Surface = Exclude<keyof typeof DRAW_ORDER, "sky">;

export const gridStrength = { value: 1 };

const GRID_GLSL = /* glsl */ `
  uniform float gridStrength;
  float grid(vec2 p) {
    vec2 pixel = fwidth(p) + 1e-6;
    vec2 line = max(1.0 - (0.5 - abs(fract(p) - 0.5)) / pixel, 0.0) * (1.0 - smoothstep(0.04, 0.25, pixel));
    return max(line.x, line.y) * gridStrength;
  }`;

/**
 * `shade` is GLSL that scales the colour at `at`, in metres, and `sheen` is how much it mirrors the night's lights.
 * The layers lie in one plane, so depth offsets stack them.
 */
function surface(name: Surface, color: string, shade: string, sheen = 0): MeshLambertMaterial {
  const depth = DRAW_ORDER[name];
  const material = new MeshLambertMaterial({
    color,
    polygonOffset: true,
    polygonOffsetFactor: depth * 0.25,
    polygonOffsetUnits: depth * 4,
  });
  if (sheen > 0) material.defines = { SHEEN: `${sheen} * shade * shade * shade` };
  material.customProgramCacheKey = () => name;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.gridStrength = gridStrength;
    shader.vertexShader = `varying vec2 at;\n${shader.vertexShader.replace("void main() {", "void main() { at = uv;")}`;
    shader.fragmentShader = shader.fragmentShader
      .replace("void main() {", `varying vec2 at;\n${NOISE_GLSL}${BLOCKS_GLSL}${GRID_GLSL}\nvoid main() {`)
      .replace("#include <color_fragment>", `float shade = ${shade};\ndiffuseColor.rgb *= shade;`);
  };
  return withNightLight(withBasinCut(material));
}

export const SURFACES: Record<Surface, MeshLambertMaterial> = {
  road: surface("road", "#837b73", "blocks(at.yx / vec2(0.44, 0.34), vec2(0.04, 0.055), 0.5, 0.5, 0.5)", 0.1),
  gutter: surface("gutter", "#403e3d", "1.0", 0.1),
  kerb: surface("kerb", "#bdb7ab", "blocks(vec2(at.x / 1.2, 0.5), vec2(0.012), 0.55, 0.24, 0.5)"),
  pavement: surface("pavement", "#9f978a", "blocks(at / vec2(1.0, 0.7), vec2(0.014, 0.02), 0.5, 0.28, 0.5)", 0.03),
  ground: surface("ground", "#7d8a5f", "0.88 + mottle(at * 0.09) * 0.24 + grid(at) * 0.11 + grid(at * 0.1) * 0.22"),
};
