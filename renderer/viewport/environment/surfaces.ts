import { MeshLambertMaterial } from "three";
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

/** `shade` is GLSL that scales the colour at `at`, in metres. The layers lie in one plane, so depth offsets stack them. */
function surface(name: Surface, color: string, shade: string): MeshLambertMaterial {
  const depth = DRAW_ORDER[name];
  const material = new MeshLambertMaterial({
    color,
    polygonOffset: true,
    polygonOffsetFactor: depth * 0.25,
    polygonOffsetUnits: depth * 4,
  });
  material.customProgramCacheKey = () => name;
  material.onBeforeCompile = (shader) => {
    shader.uniforms.gridStrength = gridStrength;
    shader.vertexShader = `varying vec2 at;\n${shader.vertexShader.replace("void main() {", "void main() { at = uv;")}`;
    shader.fragmentShader = shader.fragmentShader
      .replace("void main() {", `varying vec2 at;\n${NOISE_GLSL}${BLOCKS_GLSL}${GRID_GLSL}\nvoid main() {`)
      .replace("#include <color_fragment>", `diffuseColor.rgb *= ${shade};`);
  };
  return withBasinCut(material);
}

export const SURFACES: Record<Surface, MeshLambertMaterial> = {
  road: surface("road", "#85827f", "blocks(at.yx / vec2(0.42, 0.26), vec2(0.03, 0.05), 0.24, 0.2)"),
  gutter: surface("gutter", "#4f4d4b", "1.0"),
  kerb: surface("kerb", "#c4bfb4", "blocks(vec2(at.x / 1.2, 0.5), vec2(0.01), 0.4, 0.14)"),
  pavement: surface("pavement", "#a9a193", "blocks(at / vec2(1.0, 0.7), vec2(0.01, 0.014), 0.3, 0.12)"),
  ground: surface("ground", "#8a9274", "0.92 + mottle(at * 0.09) * 0.16 + grid(at) * 0.11 + grid(at * 0.1) * 0.22"),
};
