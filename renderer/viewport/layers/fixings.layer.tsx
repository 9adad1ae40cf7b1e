import { memo, type ReactNode, useMemo, useState } from "react";
import { buriedIn } from "../../../shared/level/partSolids.ts";
import type { PlacedBuilding } from "../../../shared/level/placeBuilding.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { tiler } from "../../../shared/scene/tiles.ts";
import { SELECT_TOOL, useView } from "../../state/view.ts";
import { FAULT, FIXING_LOOKS } from "../looks.ts";
import { type Marker, Markers } from "../Markers.tsx";

/** Metres a side. Moving a building redoes the markers of its own square only. */
const TILE = 100;

const FixingsOn = memo(({ buildings }: { buildings: readonly PlacedBuilding[] }): ReactNode => {
  const [open, buried]: Marker[][] = [[], []];
  for (const { at, kind, owner, local } of buildings.flatMap(({ fixings }) => fixings)) {
    if (buriedIn(owner.resolved, local)) buried.push({ at, shape: "cross", color: FAULT, size: 14 });
    else open.push({ ...FIXING_LOOKS[kind], at, size: 11 });
  }
  return (
    <>
      <Markers markers={open} />
      <Markers onTop markers={buried} />
    </>
  );
});

export default function Fixings({ scene: { layout } }: { scene: Scene }): ReactNode {
  const shown = useView(({ showFixings, tool }) => showFixings || tool !== SELECT_TOOL);
  const [tile] = useState(() => tiler((building: PlacedBuilding) => building.frame.at));
  const tiles = useMemo(() => (shown ? tile(layout.buildings, TILE) : []), [tile, layout, shown]);
  return tiles.map(({ key, items }) => <FixingsOn key={key} buildings={items} />);
}
