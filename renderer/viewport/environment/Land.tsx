import { type ReactNode, useMemo } from "react";
import { BufferGeometry, Float32BufferAttribute } from "three";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { groundSheet, PAVEMENT_WIDTH, pavingSheet, type Sheet } from "../../../shared/mesh/environmentMesh.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useDisposable } from "../useDisposable.ts";
import { DRAW_ORDER, SURFACES, type Surface } from "./surfaces.ts";

/** Metres past a street's edge. The kerb is drawn, not raised, because fallen cables lie at ground level. */
const PAVING: [Surface, number][] = [
  ["road", -0.07],
  ["gutter", 0],
  ["kerb", 0.24],
  ["pavement", PAVEMENT_WIDTH],
];
const REACH_STEP = 500;

const layerOf = (surface: Surface): number => DRAW_ORDER[surface] - DRAW_ORDER.road;

function geometryOf({ positions, uvs, indices }: Sheet): BufferGeometry {
  const geometry = new BufferGeometry()
    .setAttribute("position", new Float32BufferAttribute(positions, 3))
    .setAttribute("uv", new Float32BufferAttribute(uvs, 2))
    .setIndex(indices);
  geometry.computeVertexNormals();
  return geometry;
}

function Layer({ surface, sheet, origin }: { surface: Surface; sheet: Sheet; origin: Vec3 }): ReactNode {
  const geometry = useDisposable(useMemo(() => geometryOf(sheet), [sheet]));
  const material = SURFACES[surface];
  return <mesh {...{ geometry, material }} position={origin} renderOrder={DRAW_ORDER[surface]} receiveShadow />;
}

/** Coarse, so that moving a building seldom makes the ground again. */
function reachOf({ buildings, streets, origin: [x, , z] }: Layout): number {
  const furthest = [...buildings, ...streets.items].reduce(
    (most, { minX, maxX, minZ, maxZ }) => Math.max(most, x - minX, maxX - x, z - minZ, maxZ - z),
    1,
  );
  return Math.ceil(furthest / REACH_STEP) * REACH_STEP;
}

/** The ground, and the streets on it with their kerbs and pavements. */
export function Land({ built: { layout, cell } }: { built: BuiltCell }): ReactNode {
  const { ground, origin } = layout;
  const [x, y, z] = origin;
  const site = useMemo(() => ({ ground, origin: [x, y, z] as Vec3 }), [ground, x, y, z]);
  const reach = useMemo(() => reachOf(layout), [layout]);
  const land = useMemo(() => groundSheet(cell.streets, reach, layerOf("ground"), site), [cell.streets, reach, site]);
  const paving = useMemo(
    () =>
      PAVING.map(([surface, margin]) => ({
        surface,
        sheet: pavingSheet(cell.streets, margin, layerOf(surface), site),
      })),
    [cell.streets, site],
  );
  return (
    <>
      <Layer surface="ground" sheet={land} origin={origin} />
      {cell.streets.length > 0 && paving.map((layer) => <Layer key={layer.surface} {...layer} origin={origin} />)}
    </>
  );
}
