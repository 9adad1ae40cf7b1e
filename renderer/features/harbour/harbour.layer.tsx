import { type ReactNode, useEffect } from "react";
import type { Floater } from "../../../shared/harbour/data.ts";
import { crossTips } from "../../../shared/harbour/floater.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { harbourOf } from "../../../shared/pipeline/harbourOf.ts";
import { findById } from "../../../shared/util/ids.ts";
import { useClock } from "../../editor/state/clock.ts";
import { selectedGroup } from "../../editor/state/group.ts";
import { useView } from "../../editor/state/view.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { HarbourObjects } from "./HarbourObjects.tsx";
import { connectWinchKeys, harbour, publishPlay } from "./play.ts";

const CROSS_COLOR = "#ffffff";

/** Where a floater feels the water. The diamond is its front. */
function Cross({ floater, built }: { floater: Floater; built: BuiltCell }): ReactNode {
  const time = useClock((clock) => clock.time);
  const sea = findById(harbourOf(built).seas, floater.sea);
  const tips = sea ? crossTips(floater, sea, time) : [];
  return (
    <>
      <Strokes color={CROSS_COLOR} lines={[tips.slice(0, 2), tips.slice(2)]} />
      <Markers
        onTop
        markers={tips.map((at, i) => ({ at, color: CROSS_COLOR, shape: i ? "circle" : "diamond", size: i ? 11 : 16 }))}
      />
    </>
  );
}

export default function HarbourLayer({ built }: { built: BuiltCell }): ReactNode {
  const { buildings } = selectedGroup(useView((view) => view.selection));
  useEffect(connectWinchKeys, []);
  return (
    <>
      <HarbourObjects built={built} harbour={harbour} onUpdate={publishPlay} />
      {harbourOf(built)
        .floaters.filter(({ id }) => buildings.includes(id))
        .map((floater) => (
          <Cross key={floater.id} floater={floater} built={built} />
        ))}
    </>
  );
}
