import { useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo } from "react";
import type { Material } from "three";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import type { ResolvedRecipe } from "../../../shared/layout/resolveRecipe.ts";
import { recipeMesh } from "../../../shared/mesh/recipeMesh.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { buildingGeometry, buildingMaterial } from "../buildingMaterial.ts";
import { useDisposable } from "../useDisposable.ts";
import { Batch } from "./Batch.ts";
import { instanceMatrixOf, isMirrored } from "./placements.ts";

/** These are only copied from, so they hold nothing on the GPU. */
const geometryOf = memoize((resolved: ResolvedRecipe) => buildingGeometry(recipeMesh(resolved)));

interface Props {
  buildings: readonly PlacedBuilding[];
  origin: Vec3;
  mirrored: boolean;
  /** In place of the buildings' own. Such copies cast no shadow. */
  material?: Material;
}

/** The plain parts of all mirrored buildings, or of all the others, in one draw call whatever their recipes. */
export function PartCopies({ buildings, origin, mirrored, material }: Props): ReactNode {
  const invalidate = useThree((three) => three.invalidate);
  const batch = useDisposable(
    useMemo(
      () =>
        new Batch<PlacedBuilding>(material ?? buildingMaterial, {
          geometryOf: ({ resolved }) => geometryOf(resolved),
          matrixOf: (building) => instanceMatrixOf(building, origin),
        }),
      [origin, material],
    ),
  );
  useLayoutEffect(() => {
    batch.show(
      buildings.filter((each) => isMirrored(each) === mirrored && recipeMesh(each.resolved).indices.length > 0),
    );
    invalidate();
  }, [batch, buildings, mirrored, invalidate]);
  return (
    <primitive object={batch} position={origin} scale-x={mirrored ? -1 : 1} castShadow={!material} receiveShadow />
  );
}
