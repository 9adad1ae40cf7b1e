import { useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { Batch } from "../../viewport/batches/Batch.ts";
import { useDisposable } from "../../viewport/useDisposable.ts";
import { type Piece, useLevelBatches } from "./levelBatches.ts";
import { levelMaterial } from "./levelMaterial.ts";
import { isDrawnMirrored, type ModelUse, matrixOfUse } from "./ModelCopies.tsx";

function Pieces({ pieces, origin }: { pieces: Piece[]; origin: Vec3 }): ReactNode {
  const invalidate = useThree((three) => three.invalidate);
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
    // The sun draws its shadows again when this changes.
    batch.userData.shadowVersion = (batch.userData.shadowVersion ?? 0) + 1;
    invalidate();
  }, [batch, pieces, invalidate]);
  const side = isDrawnMirrored(pieces[0].use) ? -1 : 1;
  return <primitive object={batch} position={origin} scale-x={side} castShadow receiveShadow />;
}

/** A level in one draw call for each material, however many meshes it has, and another if some are mirrored. */
export function LevelMeshes({ uses, origin }: { uses: readonly ModelUse[]; origin: Vec3 }): ReactNode {
  useThree((three) => three.gl).localClippingEnabled = true;
  return useLevelBatches(uses).map(([key, pieces]) => <Pieces key={key} pieces={pieces} origin={origin} />);
}
