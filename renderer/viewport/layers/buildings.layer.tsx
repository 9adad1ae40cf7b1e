import { type ReactNode, useMemo } from "react";
import { InstancedMesh, Matrix4 } from "three";
import { subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { PlacedBuilding } from "../../../shared/level/placeBuilding.ts";
import type { ResolvedRecipe } from "../../../shared/level/resolveRecipe.ts";
import { recipeMesh } from "../../../shared/mesh/recipeMesh.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { buildingGeometry, buildingMaterial } from "../buildingMaterial.ts";
import { useDisposable } from "../useDisposable.ts";

function Copies({
  resolved,
  buildings,
  origin,
}: {
  resolved: ResolvedRecipe;
  buildings: PlacedBuilding[];
  origin: Vec3;
}): ReactNode {
  const geometry = useDisposable(useMemo(() => buildingGeometry(recipeMesh(resolved)), [resolved]));
  const copies = useMemo(() => {
    const mesh = new InstancedMesh(geometry, buildingMaterial, buildings.length);
    buildings.forEach(({ frame }, index) => {
      mesh.setMatrixAt(
        index,
        new Matrix4().makeRotationY((frame.yaw * Math.PI) / 180).setPosition(...subtract(frame.at, origin)),
      );
    });
    return mesh;
  }, [geometry, buildings, origin]);
  return <primitive object={useDisposable(copies)} position={origin} castShadow receiveShadow />;
}

/** One draw call for all the buildings that share a recipe and its values. */
export default function Buildings({ scene: { layout } }: { scene: Scene }): ReactNode {
  const groups = useMemo(() => {
    const byRecipe = new Map<ResolvedRecipe, PlacedBuilding[]>();
    for (const building of layout.buildings) {
      if (!byRecipe.get(building.resolved)?.push(building)) byRecipe.set(building.resolved, [building]);
    }
    return [...byRecipe];
  }, [layout]);
  return groups.map(([resolved, buildings]) => (
    <Copies key={buildings[0].id} resolved={resolved} buildings={buildings} origin={layout.origin} />
  ));
}
