import { type ReactNode, useMemo } from "react";
import type { Scene } from "../../../shared/scene/scene.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import { curveIn } from "../../../shared/stringing/states.ts";
import { CHANGE_COLORS, useCableChanges } from "../../levels/cableChanges.ts";
import { polylineOf } from "../../state/cables.ts";
import { useView } from "../../state/view.ts";
import { Strokes } from "../Strokes.tsx";

function Traced({
  cables,
  sagScale,
  ...look
}: {
  cables: Cable[];
  sagScale: number;
  color: string;
  width: number;
}): ReactNode {
  const state = useView((view) => view.state);
  const lines = useMemo(
    () => cables.map((cable) => polylineOf(curveIn(cable, state, sagScale))),
    [cables, state, sagScale],
  );
  return <Strokes {...look} lines={lines} />;
}

/** The cables that the last edit brought, and those that it took away. They differ in width as well as in colour. */
export default function Changes({ scene }: { scene: Scene }): ReactNode {
  const changes = useCableChanges(scene);
  const { sagScale } = scene.style;
  if (!changes) return null;
  return (
    <>
      <Traced cables={changes.appeared} sagScale={sagScale} color={CHANGE_COLORS.appeared} width={3.5} />
      <Traced cables={changes.vanished} sagScale={sagScale} color={CHANGE_COLORS.vanished} width={1.75} />
    </>
  );
}
