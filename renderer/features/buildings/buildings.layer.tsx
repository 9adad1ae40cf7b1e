import { type ReactNode, useMemo } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { isHarbourProp } from "../../../shared/pipeline/harbourOf.ts";
import { groupedBy } from "../../../shared/util/groups.ts";
import { PartCopies } from "../../viewport/batches/PartCopies.tsx";
import { LevelMeshes } from "./LevelMeshes.tsx";
import { isDrawnWithLevel } from "./levelBatches.ts";
import { ModelCopies, modelUses, usesIn } from "./ModelCopies.tsx";

/** The buildings that stand still. */
export default function Buildings({ built: { layout, cell } }: { built: BuiltCell }): ReactNode {
  const { origin } = layout;
  const buildings = useMemo(() => layout.buildings.filter((each) => !isHarbourProp(each)), [layout.buildings]);
  const isLevel = cell.source?.level !== undefined;
  const { level, models } = useMemo(() => {
    const byKind = groupedBy(buildings.flatMap(usesIn), (use) => isLevel && isDrawnWithLevel(use));
    return { level: byKind.get(true) ?? [], models: [...modelUses(byKind.get(false) ?? [])] };
  }, [buildings, isLevel]);
  return (
    <>
      <PartCopies buildings={buildings} origin={origin} mirrored={false} />
      <PartCopies buildings={buildings} origin={origin} mirrored />
      {level.length > 0 && <LevelMeshes uses={level} origin={origin} />}
      {models.map(([path, uses]) => (
        <ModelCopies key={path} path={path} uses={uses} origin={origin} />
      ))}
    </>
  );
}
