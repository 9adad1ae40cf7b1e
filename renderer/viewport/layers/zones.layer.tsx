import { type ReactNode, useMemo } from "react";
import type { Zone } from "../../../shared/format/cell.ts";
import type { Ground } from "../../../shared/level/ground.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { useZonesShown } from "../../levels/zoneDrawing.ts";
import { zoneColor, zoneHatching, zoneOutline } from "../../levels/zoneShape.ts";
import { useRoaming } from "../../state/roaming.ts";
import { Strokes } from "../Strokes.tsx";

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

export default function Zones({ scene: { cell, layout } }: { scene: Scene }): ReactNode {
  const shown = useZonesShown((zones) => zones.shown);
  const isRoaming = useRoaming(({ gait }) => gait !== undefined);
  return (
    shown && !isRoaming && cell.zones?.map((zone) => <ZoneMark key={zone.id} zone={zone} ground={layout.ground} />)
  );
}
