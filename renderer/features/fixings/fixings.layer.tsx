import type { ReactNode } from "react";
import { buriedIn } from "../../../shared/layout/partSolids.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { SELECT_TOOL, useView } from "../../editor/state/view.ts";
import { BuildingMarkers } from "../../viewport/batches/BuildingMarks.tsx";
import { FAULT, FIXING_LOOKS } from "../../viewport/looks.ts";
import type { Marker } from "../../viewport/Markers.tsx";

const openMarkers = ({ fixings, resolved }: PlacedBuilding): Marker[] =>
  fixings
    .filter(({ local }) => !buriedIn(resolved, local))
    .map(({ at, kind }) => ({ ...FIXING_LOOKS[kind], at, size: 11 }));

const buriedMarkers = ({ fixings, resolved }: PlacedBuilding): Marker[] =>
  fixings
    .filter(({ local }) => buriedIn(resolved, local))
    .map(({ at }) => ({ at, shape: "cross", color: FAULT, size: 14 }));

export default function Fixings({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const shown = useView(({ showFixings, tool }) => showFixings || tool !== SELECT_TOOL);
  const { buildings, origin } = layout;
  if (!shown) return null;
  return (
    <>
      <BuildingMarkers buildings={buildings} origin={origin} marksOf={openMarkers} />
      <BuildingMarkers onTop buildings={buildings} origin={origin} marksOf={buriedMarkers} />
    </>
  );
}
