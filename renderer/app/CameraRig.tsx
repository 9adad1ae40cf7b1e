import { CameraControls, CameraControlsImpl } from "@react-three/drei";
import { useFrame, useThree } from "@react-three/fiber";
import { type ReactNode, useEffect, useState } from "react";
import type { PerspectiveCamera } from "three";
import { connectOrbiting, roam } from "../features/viewing/index.ts";
import { connectCamera, setOrthographic } from "../viewport/camera.ts";
import { applyProjection } from "../viewport/projection.ts";
import { stopRoaming, useRoaming } from "../viewport/roaming.ts";
import { useSubjectViews } from "./useSubjectViews.ts";

const { ACTION } = CameraControlsImpl;

/** The buttons are read by `connectOrbiting`, which knows what is under the pointer. */
const BUTTONS = { left: ACTION.NONE, middle: ACTION.NONE, right: ACTION.NONE, wheel: ACTION.DOLLY };

export function CameraRig(): ReactNode {
  const three = useThree((state) => state.get);
  const [controls, setControls] = useState<CameraControlsImpl | null>(null);

  useEffect(() => {
    if (!controls) return;
    const stopOrbiting = connectOrbiting(three().gl.domElement);
    connectCamera({ controls, three });
    // A subscription, because a React effect would end the walk too late, after framing has moved the camera.
    let endRoam: (() => void) | undefined;
    const stopFollowing = useRoaming.subscribe(({ gait }, before) => {
      if (gait === before.gait) return;
      endRoam?.();
      if (gait) setOrthographic(false);
      endRoam = gait && roam(gait);
    });
    return () => {
      stopRoaming();
      stopFollowing();
      stopOrbiting();
      connectCamera(undefined);
    };
  }, [controls, three]);

  useSubjectViews(controls !== null);
  // After the controls have moved the camera, and before anything else reads it.
  useFrame(({ camera }) => controls && applyProjection(camera as PerspectiveCamera, controls.distance), -0.5);

  return (
    <CameraControls
      ref={setControls}
      makeDefault
      mouseButtons={BUTTONS}
      dollyToCursor
      infinityDolly
      minDistance={1.5}
      maxDistance={4000}
      smoothTime={0.12}
      draggingSmoothTime={0.04}
    />
  );
}
