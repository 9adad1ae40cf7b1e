import { type ReactNode, useMemo } from "react";
import { type BufferGeometry, InstancedMesh, type Material, MathUtils, Matrix4, Vector3 } from "three";
import { subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { isHarbourProp } from "../../../shared/harbour/harbourOf.ts";
import type { PlacedBuilding } from "../../../shared/level/placeBuilding.ts";
import type { LocalPart, ResolvedRecipe } from "../../../shared/level/resolveRecipe.ts";
import { recipeMesh } from "../../../shared/mesh/recipeMesh.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { buildingGeometry, buildingMaterial } from "../buildingMaterial.ts";
import { matrixInto } from "../modelLook.ts";
import { useProjectModel } from "../projectModels.ts";
import { drawnModels } from "../recipeObject.ts";
import { useDisposable } from "../useDisposable.ts";

interface ModelUse {
  building: PlacedBuilding;
  part: LocalPart;
}

const matrixOf = ({ frame: { at, yaw, scale = [1, 1, 1] } }: PlacedBuilding, origin: Vec3): Matrix4 =>
  new Matrix4()
    .makeRotationY(MathUtils.degToRad(yaw))
    .scale(new Vector3(...scale))
    .setPosition(...subtract(at, origin));

const MIRROR = new Matrix4().makeScale(-1, 1, 1);

interface InstancesProps {
  geometry: BufferGeometry;
  material: Material;
  matrices: Matrix4[];
  origin: Vec3;
}

/** three turns faces the right way out for a mirrored object, but not for a mirrored instance. */
function OfOneHand({
  geometry,
  material,
  matrices,
  origin,
  mirrored,
}: InstancesProps & { mirrored: boolean }): ReactNode {
  const mesh = useMemo(() => {
    const own = matrices.filter((matrix) => matrix.determinant() < 0 === mirrored);
    const instances = new InstancedMesh(geometry, material, own.length);
    for (const [index, matrix] of own.entries())
      instances.setMatrixAt(index, mirrored ? MIRROR.clone().multiply(matrix) : matrix);
    return instances;
  }, [geometry, material, matrices, mirrored]);
  return (
    <primitive object={useDisposable(mesh)} position={origin} scale-x={mirrored ? -1 : 1} castShadow receiveShadow />
  );
}

function Instances(props: InstancesProps): ReactNode {
  const hands = new Set(props.matrices.map((matrix) => matrix.determinant() < 0));
  return [...hands].map((mirrored) => <OfOneHand key={String(mirrored)} {...props} mirrored={mirrored} />);
}

function RecipeCopies(props: { resolved: ResolvedRecipe; buildings: PlacedBuilding[]; origin: Vec3 }): ReactNode {
  const { resolved, buildings, origin } = props;
  const geometry = useDisposable(useMemo(() => buildingGeometry(recipeMesh(resolved)), [resolved]));
  const matrices = useMemo(() => buildings.map((building) => matrixOf(building, origin)), [buildings, origin]);
  return <Instances geometry={geometry} material={buildingMaterial} matrices={matrices} origin={origin} />;
}

function ModelCopies({ path, uses, origin }: { path: string; uses: ModelUse[]; origin: Vec3 }): ReactNode {
  const look = useProjectModel(path);
  const matrices = useMemo(
    () => (look ? uses.map(({ building, part }) => matrixOf(building, origin).multiply(matrixInto(look, part))) : []),
    [look, uses, origin],
  );
  return look?.pieces.map((piece) => (
    <Instances key={piece.geometry.id} {...piece} matrices={matrices} origin={origin} />
  ));
}

/** One draw call for all the buildings that share a recipe and its values, and one for each material of a model. */
export default function Buildings({ scene: { layout } }: { scene: Scene }): ReactNode {
  const { recipes, models } = useMemo(() => {
    const byRecipe = new Map<ResolvedRecipe, PlacedBuilding[]>();
    const byModel = new Map<string, ModelUse[]>();
    for (const building of layout.buildings) {
      if (isHarbourProp(building)) continue;
      if (!byRecipe.get(building.resolved)?.push(building)) byRecipe.set(building.resolved, [building]);
      for (const { path, part } of drawnModels(building.resolved)) {
        if (!byModel.get(path)?.push({ building, part })) byModel.set(path, [{ building, part }]);
      }
    }
    return {
      recipes: [...byRecipe].filter(([resolved]) => recipeMesh(resolved).indices.length > 0),
      models: [...byModel],
    };
  }, [layout]);
  return (
    <>
      {recipes.map(([resolved, buildings]) => (
        <RecipeCopies key={buildings[0].id} resolved={resolved} buildings={buildings} origin={layout.origin} />
      ))}
      {models.map(([path, uses]) => (
        <ModelCopies key={path} path={path} uses={uses} origin={layout.origin} />
      ))}
    </>
  );
}
