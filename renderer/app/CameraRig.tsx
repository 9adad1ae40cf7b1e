import { CameraControls, CameraControlsImpl } from "@react-three/drei";
import { useThree } from "@react-three/fiber";
import { type ReactNode, useEffect, useState } from "react";
import { roam } from "../features/viewing/index.ts";
import { connectCamera } from "../viewport/camera.ts";
import { stopRoaming, useRoaming } from "../viewport/roaming.ts";
import { useSubjectViews } from "./useSubjectViews.ts";

const { ACTION } = CameraControlsImpl;

/** The left button is the tools'. With Alt it moves the camera too, for trackpads and pens. */
function assignButtons({ mouseButtons }: CameraControlsImpl, { altKey, shiftKey }: PointerEvent): void {
  const drag = shiftKey ? ACTION.TRUCK : ACTION.ROTATE;
  Object.assign(mouseButtons, { left: altKey ? drag : ACTION.NONE, right: drag, middle: ACTION.TRUCK });
}

export function CameraRig(): ReactNode {
  const three = useThree((state) => state.get);
  const [controls, setControls] = useState<CameraControlsImpl | null>(null);

  useEffect(() => {
    if (!controls) return;
    const assign = (event: PointerEvent): void => assignButtons(controls, event);
    window.addEventListener("pointerdown", assign, true);
    connectCamera({ controls, three });
    // Not an effect of the gait: a walk must have ended by the time that framing, which ends it, moves the camera.
    let endRoam: (() => void) | undefined;
    const stopFollowing = useRoaming.subscribe(({ gait }, before) => {
      if (gait === before.gait) return;
      endRoam?.();
      endRoam = gait && roam(gait);
    });
    return () => {
      stopRoaming();
      stopFollowing();
      window.removeEventListener("pointerdown", assign, true);
      connectCamera(undefined);
    };
  }, [controls, three]);

  useSubjectViews(controls !== null);

  return (
    <CameraControls
      ref={setControls}
      makeDefault
      dollyToCursor
      infinityDolly
      minDistance={1.5}
      maxDistance={4000}
      smoothTime={0.12}
      draggingSmoothTime={0.04}
    />
  );
}
