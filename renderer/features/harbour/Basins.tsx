import { type ReactNode, useLayoutEffect, useMemo } from "react";
import { BufferGeometry, DoubleSide, Float32BufferAttribute, MeshLambertMaterial } from "three";
import type { Sea } from "../../../shared/format/harbour.ts";
import { mix, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { bedOf, seaOutline, withBasins } from "../../../shared/harbour/sea.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { cutBasins } from "../../viewport/environment/basinCut.ts";
import { BLOCKS_GLSL, NOISE_GLSL } from "../../viewport/noise.ts";
import { useDisposable } from "../../viewport/useDisposable.ts";

const WALL_PIECES = 64;
/** The walls stand this far inside the water's edge, so that the two never fight for a pixel. */
const INSET = 0.02;
/** The stones along the top, which cover the cut edge of the ground. */
const COPING_WIDTH = 0.25;
const COPING_HEIGHT = 0.02;

/** Dressed stone, which turns dark and green where the water reaches. `uv` is along the wall and above the water. */
const material = new MeshLambertMaterial({ color: "#a39c8e", side: DoubleSide });
material.onBeforeCompile = (shader) => {
  shader.vertexShader = `varying vec2 at;\n${shader.vertexShader.replace("void main() {", "void main() { at = uv;")}`;
  shader.fragmentShader = shader.fragmentShader
    .replace("void main() {", `varying vec2 at;\n${NOISE_GLSL}${BLOCKS_GLSL}\nvoid main() {`)
    .replace(
      "#include <color_fragment>",
      `float dry = smoothstep(0.3, 0.75, at.y + mottle(at * 1.3) * 0.25);
      diffuseColor.rgb *= blocks(at / vec2(1.3, 0.55), vec2(0.015, 0.035), 0.4, 0.3, 0.5) * mix(vec3(0.2, 0.28, 0.22), vec3(1.0), dry);`,
    );
};

function basinGeometry(seas: readonly Sea[], ground: Ground, origin: Vec3): BufferGeometry {
  const [positions, uvs]: number[][] = [[], []];
  for (const sea of seas.filter(({ basin }) => basin > 0)) {
    const addQuad = (corners: Vec3[], along: (point: Vec3) => number): void => {
      for (const corner of [0, 1, 2, 0, 2, 3].map((i) => corners[i])) {
        positions.push(...subtract(corner, origin));
        uvs.push(along(subtract(corner, origin)), corner[1] - sea.at[1]);
      }
    };
    const bed = seaOutline(sea, bedOf(sea));
    // Where another basin joins this one, the wall reaches only to that one's bed.
    const outside = withBasins(
      ground,
      seas.filter((other) => other !== sea),
    );
    addQuad(bed, () => 0);
    const wall = seaOutline(sea, bedOf(sea), INSET);
    const [edge, rim] = [0, -COPING_WIDTH].map((inset) => seaOutline(sea, 0, inset));
    for (let side = 0; side < 4; side++) {
      for (let piece = 0; piece < WALL_PIECES; piece++) {
        const ends = (line: Vec3[]): Vec3[] =>
          [piece, piece + 1].map((end) => mix(line[side], line[side + 1], end / WALL_PIECES));
        const tops = ends(edge).map(([x, , z]) => outside(x, z) + COPING_HEIGHT);
        const raised = (line: Vec3[]): Vec3[] => ends(line).map(([x, , z], i) => [x, tops[i], z]);
        const along = (point: Vec3): number => point[side % 2 === 0 ? 2 : 0];
        addQuad([...ends(wall), ...raised(wall).reverse()], along);
        addQuad([...raised(wall), ...raised(rim).reverse()], along);
      }
    }
  }
  const geometry = new BufferGeometry();
  geometry.setAttribute("position", new Float32BufferAttribute(positions, 3));
  geometry.setAttribute("uv", new Float32BufferAttribute(uvs, 2)).computeVertexNormals();
  return geometry;
}

/** The holes that seas make in the ground, with their quay walls and beds. */
export function Basins({ built: { cell, layout } }: { built: BuiltCell }): ReactNode {
  const { seas } = cell;
  const { ground, origin } = layout;
  const geometry = useDisposable(useMemo(() => basinGeometry(seas ?? [], ground, origin), [seas, ground, origin]));
  useLayoutEffect(() => cutBasins(seas ?? [], origin), [seas, origin]);
  return seas && <mesh {...{ geometry, material }} position={origin} receiveShadow />;
}
