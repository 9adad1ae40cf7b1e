import { type ReactNode, useEffect } from "react";
import { findById } from "../../../shared/format/ids.ts";
import type { Floater } from "../../../shared/harbour/data.ts";
import { crossTips } from "../../../shared/harbour/floater.ts";
import { harbourOf } from "../../../shared/harbour/harbourOf.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { HarbourObjects } from "../../harbour/HarbourObjects.tsx";
import { connectWinchKeys, harbour, publishPlay } from "../../harbour/play.ts";
import { useClock } from "../../state/clock.ts";
import { selectedGroup } from "../../state/group.ts";
import { useView } from "../../state/view.ts";
import { Markers } from "../Markers.tsx";
import { Strokes } from "../Strokes.tsx";

const CROSS_COLOR = "#ffffff";

/** Where a floater feels the water. The diamond is its front. */
function Cross({ floater, scene }: { floater: Floater; scene: Scene }): ReactNode {
  const time = useClock((clock) => clock.time);
  const sea = findById(harbourOf(scene).seas, floater.sea);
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

export default function HarbourLayer({ scene }: { scene: Scene }): ReactNode {
  const { buildings } = selectedGroup(useView((view) => view.selection));
  useEffect(connectWinchKeys, []);
  return (
    <>
      <HarbourObjects scene={scene} harbour={harbour} onUpdate={publishPlay} />
      {harbourOf(scene)
        .floaters.filter(({ id }) => buildings.includes(id))
        .map((floater) => (
          <Cross key={floater.id} floater={floater} scene={scene} />
        ))}
    </>
  );
}
