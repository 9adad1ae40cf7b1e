import { useThree } from "@react-three/fiber";
import { useEffect, useLayoutEffect, useState } from "react";
import type { Play } from "../../../runtimes/three/drawing/CableMesh.ts";
import { useClock, usePlayback } from "../../editor/state/clock.ts";

interface Playable<Shown extends unknown[]> {
  show(...shown: Shown): void;
  update(play: Play): void;
  dispose(): void;
}

/** One object for the component's life, so that edits keep its compiled shader. It follows the play clock. */
export function usePlayed<Shown extends unknown[], Made>(make: () => Made & Playable<Shown>, shown: Shown): Made {
  const [made] = useState(make);
  const invalidate = useThree((three) => three.invalidate);
  useEffect(() => () => made.dispose(), [made]);

  useLayoutEffect(() => {
    const follow = (): void => {
      const { reducedFlashing } = usePlayback.getState();
      // A designer looks at a whole town from further off than a player does.
      made.update({ time: useClock.getState().time, reducedFlashing, drawDistance: Number.POSITIVE_INFINITY });
      invalidate();
    };
    made.show(...shown);
    follow();
    const stops = [useClock.subscribe(follow), usePlayback.subscribe(follow)];
    return () => {
      for (const stop of stops) stop();
    };
  }, [made, shown, invalidate]);
  return made;
}
