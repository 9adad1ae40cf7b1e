import type { Action } from "../../editor/actions/action.ts";
import { setPlaying, setReducedFlashing, stepBy, usePlayback } from "../../editor/state/clock.ts";

const playback = usePlayback.getState;

export const actions: Action[] = [
  {
    id: "clock.play",
    label: () => (playback().playing ? "Pause" : "Play"),
    menu: ["View", 8],
    keys: ["Space"],
    duringDrag: true,
    run: () => setPlaying(!playback().playing),
  },
  { id: "clock.back", label: "Step back", menu: ["View", 8], keys: [","], run: () => stepBy(-1) },
  { id: "clock.forward", label: "Step forward", menu: ["View", 8], keys: ["."], run: () => stepBy(1) },
  {
    id: "clock.slow",
    label: "Slow motion",
    menu: ["View", 8],
    checked: () => playback().slow,
    run: () => usePlayback.setState({ slow: !playback().slow }),
  },
  {
    id: "clock.reducedFlashing",
    label: "Reduce flashing",
    menu: ["View", 8],
    checked: () => playback().reducedFlashing,
    run: () => setReducedFlashing(!playback().reducedFlashing),
  },
];
