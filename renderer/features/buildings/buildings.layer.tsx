import { type ReactNode, useMemo } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { isHarbourProp } from "../../../shared/pipeline/harbourOf.ts";
import { PartCopies } from "../../viewport/batches/PartCopies.tsx";
import { ModelCopies, modelUses } from "./ModelCopies.tsx";

/** The buildings that stand still. */
export default function Buildings({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const { origin } = layout;
  const buildings = useMemo(() => layout.buildings.filter((each) => !isHarbourProp(each)), [layout.buildings]);
  const models = useMemo(() => [...modelUses(buildings)], [buildings]);
  return (
    <>
      <PartCopies buildings={buildings} origin={origin} mirrored={false} />
      <PartCopies buildings={buildings} origin={origin} mirrored />
      {models.map(([path, uses]) => (
        <ModelCopies key={path} path={path} uses={uses} origin={origin} />
      ))}
    </>
  );
}
