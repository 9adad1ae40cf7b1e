import { type ReactNode, useMemo } from "react";
import type { Zone } from "../../../shared/format/cell.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { useZonesShown } from "./zoneDrawing.ts";
import { zoneColor, zoneHatching, zoneOutline } from "./zoneShape.ts";

function ZoneMark({ zone, ground }: { zone: Zone; ground: Ground }): ReactNode {
  const { points } = zone;
  const outline = useMemo(() => [zoneOutline(points, ground)], [points, ground]);
  const hatching = useMemo(() => zoneHatching(points, ground), [points, ground]);
  return (
    <>
      <Strokes color={zoneColor(zone)} width={2.5} onTop={false} lines={outline} />
      <Strokes color={zoneColor(zone)} width={1.25} opacity={0.55} onTop={false} lines={hatching} />
    </>
  );
}

export default function Zones({ built: { cell, layout } }: { built: BuiltCell }): ReactNode {
  const shown = useZonesShown((zones) => zones.shown);
  const isRoaming = useRoaming(({ gait }) => gait !== undefined);
  return (
    shown && !isRoaming && cell.zones?.map((zone) => <ZoneMark key={zone.id} zone={zone} ground={layout.ground} />)
  );
}
