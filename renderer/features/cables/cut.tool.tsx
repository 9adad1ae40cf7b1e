import { Scissors } from "lucide-react";
import type { ReactNode } from "react";
import { create } from "zustand";
import { add, scale, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { CablePlay } from "../../../shared/live/CablePlay.ts";
import { liveCablesOf } from "../../../shared/live/liveCables.ts";
import { cablesMeeting } from "../../../shared/live/queries.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { setPlaying, useClock } from "../../editor/state/clock.ts";
import { useView } from "../../editor/state/view.ts";
import type { PointerInput, Tool } from "../../editor/tools/tool.ts";
import { Note, Section } from "../../ui/Section.tsx";
import { FAULT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";
import { cableUnder } from "./cableLines.ts";
import { addCut, useCuts } from "./cuts.ts";

const useAim = create<{ at?: Vec3 }>(() => ({}));

/** Metres. The hit test has chosen the cable, so these only need to be enough to find the place on it. */
const FAR = 10_000;
const WIDE = 50;

function aimAt(input: PointerInput, built: BuiltCell): { cable: string; along: number; at: Vec3 } | undefined {
  const { state } = useView.getState();
  const cable = cableUnder(input, built, state);
  const { time } = useClock.getState();
  if (!cable || useCuts.getState().cuts.some((cut) => cut.cable === cable.id && cut.time <= time)) return undefined;
  const play = new CablePlay(liveCablesOf(built, [cable]), state);
  if (play.source.cables.some((each) => play.formOf(each) !== "whole")) return undefined;
  const { origin } = play.source;
  const [met] = cablesMeeting(play, subtract(input.ray.origin, origin), scale(input.ray.direction, FAR), WIDE);
  return met && { cable: cable.id, along: met.along, at: add(met.at, origin) };
}

function Options(): ReactNode {
  const { cuts } = useCuts();
  return (
    <Section title={cuts.length > 0 ? `${count(cuts.length, "cable")} cut` : "Cut"}>
      <Note>This is how a cable of a live cell falls when a game cuts it. Cuts are never saved.</Note>
    </Section>
  );
}

function Overlay(): ReactNode {
  const { at } = useAim();
  return at && <Markers onTop markers={[{ at, shape: "cross", color: FAULT, size: 18 }]} />;
}

export const tool: Tool = {
  id: "cut",
  label: "Cut a cable",
  icon: Scissors,
  key: "Shift+X",
  group: "Play",
  order: 70,
  subjects: ["cell"],
  hint: "Click a whole cable to cut it there, and watch it fall.",
  Options,
  Overlay,
  hover: (input, built) => useAim.setState({ at: input && aimAt(input, built)?.at }),
  press(input, built) {
    const aim = aimAt(input, built);
    if (!aim) return undefined;
    addCut({ cable: aim.cable, along: aim.along, time: useClock.getState().time });
    useAim.setState({ at: undefined });
    setPlaying(true);
    return undefined;
  },
};
