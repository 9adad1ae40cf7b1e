import { type ReactNode, useMemo } from "react";
import { buriedIn } from "../../../shared/level/partSolids.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { SELECT_TOOL, useView } from "../../state/view.ts";
import { FAULT, FIXING_LOOKS } from "../looks.ts";
import { type Marker, Markers } from "../Markers.tsx";

export default function Fixings({ scene: { layout } }: { scene: Scene }): ReactNode {
  const shown = useView(({ showFixings, tool }) => showFixings || tool !== SELECT_TOOL);
  const { open, buried } = useMemo(() => {
    const markers = { open: [] as Marker[], buried: [] as Marker[] };
    for (const { at, kind, owner, local } of shown ? layout.fixings : []) {
      if (buriedIn(owner.resolved, local)) markers.buried.push({ at, shape: "cross", color: FAULT, size: 14 });
      else markers.open.push({ ...FIXING_LOOKS[kind], at, size: 11 });
    }
    return markers;
  }, [layout, shown]);
  return (
    <>
      <Markers markers={open} />
      <Markers onTop markers={buried} />
    </>
  );
}
