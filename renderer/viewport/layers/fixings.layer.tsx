import { type ReactNode, useMemo } from "react";
import type { Scene } from "../../../shared/scene/scene.ts";
import { SELECT_TOOL, useView } from "../../state/view.ts";
import { FIXING_LOOKS } from "../looks.ts";
import { Markers } from "../Markers.tsx";

export default function Fixings({ scene: { layout } }: { scene: Scene }): ReactNode {
  const shown = useView(({ showFixings, tool }) => showFixings || tool !== SELECT_TOOL);
  const markers = useMemo(
    () => layout.fixings.map(({ at, kind }) => ({ ...FIXING_LOOKS[kind], at, size: 11 })),
    [layout],
  );
  return shown && <Markers markers={markers} />;
}
