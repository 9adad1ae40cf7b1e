import { type ReactNode, useMemo } from "react";
import { isHarbourProp } from "../../../shared/harbour/harbourOf.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { ModelCopies, modelUses } from "../batches/ModelCopies.tsx";
import { PartCopies } from "../batches/PartCopies.tsx";

/** The buildings that stand still. */
export default function Buildings({ scene: { layout } }: { scene: Scene }): ReactNode {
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
