import { memo, type ReactNode, useMemo } from "react";
import { type BufferGeometry, InstancedMesh, type Material, Matrix4 } from "three";
import { determinant } from "../../../shared/geometry/affine.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import type { LocalPart } from "../../../shared/layout/resolveRecipe.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { instanceMatrixOf, isMirrored } from "../../viewport/batches/placements.ts";
import { type ModelLook, matrixInto } from "../../viewport/modelLook.ts";
import { useDisposable } from "../../viewport/useDisposable.ts";
import { useProjectModel } from "./projectModels.ts";
import { drawnModels } from "./recipeObject.ts";

export interface ModelUse {
  path: string;
  building: PlacedBuilding;
  part: LocalPart;
}

export const usesIn = memoize((building: PlacedBuilding): ModelUse[] =>
  drawnModels(building.resolved).map((model) => ({ ...model, building })),
);

/** Uses of models, by path. */
export function modelUses(uses: readonly ModelUse[]): Map<string, ModelUse[]> {
  const byPath = new Map<string, ModelUse[]>();
  for (const use of uses) if (!byPath.get(use.path)?.push(use)) byPath.set(use.path, [use]);
  return byPath;
}

interface InstancesProps {
  geometry: BufferGeometry;
  material: Material;
  matrices: Matrix4[];
  origin: Vec3;
  mirrored: boolean;
}

function Instances({ geometry, material, matrices, origin, mirrored }: InstancesProps): ReactNode {
  const mesh = useMemo(() => {
    const instances = new InstancedMesh(geometry, material, matrices.length);
    for (let i = 0; i < matrices.length; i++) instances.setMatrixAt(i, matrices[i]);
    return instances;
  }, [geometry, material, matrices]);
  return (
    <primitive object={useDisposable(mesh)} position={origin} scale-x={mirrored ? -1 : 1} castShadow receiveShadow />
  );
}

interface Props {
  path: string;
  uses: readonly ModelUse[];
  origin: Vec3;
}

const leansMirrored = ({ source: { lean } }: LocalPart): boolean => lean !== undefined && determinant(lean) < 0;

export const isDrawnMirrored = ({ building, part }: ModelUse): boolean => isMirrored(building) !== leansMirrored(part);

/** Within an object that stands at `origin`, and is mirrored if the use is. */
export function matrixOfUse({ building, part }: ModelUse, look: ModelLook, origin: Vec3): Matrix4 {
  const matrix = instanceMatrixOf(building, origin).multiply(matrixInto(look, part));
  return leansMirrored(part) ? matrix.premultiply(new Matrix4().makeScale(-1, 1, 1)) : matrix;
}

const isUnchanged = (a: Props, b: Props): boolean =>
  a.origin === b.origin && a.uses.length === b.uses.length && a.uses.every((use, i) => use === b.uses[i]);

/** One draw call for each material of a model, and another if some of its copies are mirrored. */
export const ModelCopies = memo(({ path, uses, origin }: Props): ReactNode => {
  const look = useProjectModel(path);
  const matrixOf = useMemo(() => look && memoize((use: ModelUse) => matrixOfUse(use, look, origin)), [look, origin]);
  if (!look || !matrixOf) return null;
  return [false, true].flatMap((mirrored) => {
    const matrices = uses.filter((use) => isDrawnMirrored(use) === mirrored).map(matrixOf);
    return (matrices.length > 0 ? look.pieces : []).map((piece) => (
      <Instances key={`${piece.geometry.id}/${mirrored}`} {...piece} {...{ matrices, origin, mirrored }} />
    ));
  });
}, isUnchanged);
