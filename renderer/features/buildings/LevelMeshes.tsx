import { useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { groupedBy } from "../../../shared/util/groups.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { Batch } from "../../viewport/batches/Batch.ts";
import { useCutAway } from "../../viewport/cutAway.ts";
import type { ModelLook } from "../../viewport/modelLook.ts";
import { useDisposable } from "../../viewport/useDisposable.ts";
import { CUT, keyOf, levelMaterial } from "./levelMaterial.ts";
import { isDrawnMirrored, type ModelUse, matrixOfUse } from "./ModelCopies.tsx";
import { useProjectModels } from "./projectModels.ts";

/** One material's part of one copy of a mesh. */
type Piece = ModelLook["pieces"][number] & { use: ModelUse; look: ModelLook; batch: string };

const piecesOf = memoize((look: ModelLook) =>
  memoize((use: ModelUse): Piece[] =>
    look.pieces.map((piece) => {
      const batch = [keyOf(piece.material), Object.keys(piece.geometry.attributes), isDrawnMirrored(use)].join();
      return { ...piece, use, look, batch };
    }),
  ),
);

function Pieces({ pieces, origin }: { pieces: Piece[]; origin: Vec3 }): ReactNode {
  const invalidate = useThree((three) => three.invalidate);
  const cut = useCutAway(({ height }) => height);
  const material = useDisposable(useState(() => levelMaterial(pieces[0].material))[0]);
  const batch = useDisposable(
    useMemo(
      () =>
        new Batch<Piece>(material, {
          geometryOf: ({ geometry }) => geometry,
          matrixOf: ({ use, look }) => matrixOfUse(use, look, origin),
        }),
      [material, origin],
    ),
  );
  useLayoutEffect(() => {
    batch.show(pieces);
    CUT.constant = cut ?? Number.MAX_SAFE_INTEGER;
    batch.userData.shadowVersion = (batch.userData.shadowVersion ?? 0) + 1;
    invalidate();
  }, [batch, pieces, cut, invalidate]);
  const side = isDrawnMirrored(pieces[0].use) ? -1 : 1;
  return <primitive object={batch} position={origin} scale-x={side} castShadow receiveShadow />;
}

/** A level in one draw call for each material, however many meshes it has, and another if some are mirrored. */
export function LevelMeshes({ uses, origin }: { uses: readonly ModelUse[]; origin: Vec3 }): ReactNode {
  useThree((three) => three.gl).localClippingEnabled = true;
  const looks = useProjectModels(useMemo(() => [...new Set(uses.map(({ path }) => path))], [uses]));
  const batches = useMemo(() => {
    const pieces = uses.flatMap((use) => {
      const look = looks.get(use.path);
      return look ? piecesOf(look)(use) : [];
    });
    return [...groupedBy(pieces, ({ batch }) => batch)];
  }, [uses, looks]);
  return batches.map(([key, pieces]) => <Pieces key={key} pieces={pieces} origin={origin} />);
}
