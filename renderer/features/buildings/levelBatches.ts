import { useMemo } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { groupedBy } from "../../../shared/util/groups.ts";
import { memoize } from "../../../shared/util/memo.ts";
import type { ModelLook } from "../../viewport/modelLook.ts";
import { keyOf } from "./levelMaterial.ts";
import { isDrawnMirrored, type ModelUse, usesIn } from "./ModelCopies.tsx";
import { useProjectModels } from "./projectModels.ts";

/** One material's part of one copy of a mesh. */
export type Piece = ModelLook["pieces"][number] & { use: ModelUse; look: ModelLook; batch: string };

const piecesOf = memoize((look: ModelLook) =>
  memoize((use: ModelUse): Piece[] =>
    look.pieces.map((piece) => {
      const batch = [keyOf(piece.material), Object.keys(piece.geometry.attributes), isDrawnMirrored(use)].join();
      return { ...piece, use, look, batch };
    }),
  ),
);

/** Whether a cell that is a level draws it with the level, and not as a model by itself. */
export const isDrawnWithLevel = ({ part }: ModelUse): boolean => part.source.surface !== undefined;

/** What each draw call of a level has, as far as its models have been read. */
export function useLevelBatches(uses: readonly ModelUse[]): [key: string, pieces: Piece[]][] {
  const looks = useProjectModels(useMemo(() => [...new Set(uses.map(({ path }) => path))], [uses]));
  return useMemo(() => {
    const pieces = uses.flatMap((use) => {
      const look = looks.get(use.path);
      return look ? piecesOf(look)(use) : [];
    });
    return [...groupedBy(pieces, ({ batch }) => batch)];
  }, [uses, looks]);
}

export function useLevelCosts({ layout: { buildings } }: BuiltCell): { drawCalls: number; triangles: number } {
  const uses = useMemo(() => buildings.flatMap(usesIn).filter(isDrawnWithLevel), [buildings]);
  const batches = useLevelBatches(uses);
  const corners = batches
    .flatMap(([, pieces]) => pieces)
    .reduce((sum, { geometry }) => sum + (geometry.index?.count ?? 0), 0);
  return { drawCalls: batches.length, triangles: corners / 3 };
}
