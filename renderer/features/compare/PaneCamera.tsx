import { CameraControls, type CameraControlsImpl } from "@react-three/drei";
import { useThree } from "@react-three/fiber";
import { type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useState } from "react";
import { Vector3 } from "three";
import { type Pose, streetStart } from "../../../shared/layout/streetViews.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { cameraPose, EDITING_FOV, STREET_FOV } from "../../viewport/camera.ts";
import { firstAngles, fitView, outlineOf } from "../../viewport/framing.ts";
import { useRoaming } from "../../viewport/roaming.ts";
import { useComparison, type Viewpoint } from "./comparison.ts";

/** Narrower than a player's view, since the panes are small. */
const PANE_FOV = 55;

function viewFrom(viewpoint: Viewpoint, built: BuiltCell, aspect: number): Pose & { fov: number } {
  if (viewpoint === "street") return { ...streetStart(built.layout), fov: PANE_FOV };
  const own = viewpoint === "editor" ? cameraPose() : undefined;
  if (own) return { ...own, fov: useRoaming.getState().gait === "walk" ? STREET_FOV : EDITING_FOV };
  const { azimuth, polar } = firstAngles(built);
  const back = new Vector3().setFromSphericalCoords(1, polar, azimuth).toArray();
  return { ...fitView(outlineOf(built), back, { fov: EDITING_FOV, aspect }), fov: EDITING_FOV };
}

/** The one camera that every pane is drawn through. Dragging on `surface` moves it. */
export function PaneCamera({
  built,
  aspect,
  surface,
}: {
  built: BuiltCell;
  aspect: number;
  surface: HTMLElement;
}): ReactNode {
  const camera = useThree((three) => three.camera);
  const invalidate = useThree((three) => three.invalidate);
  const viewpoint = useComparison((comparison) => comparison.viewpoint);
  const [controls, setControls] = useState<CameraControlsImpl | null>(null);

  useLayoutEffect(() => Object.assign(camera, { aspect }).updateProjectionMatrix(), [camera, aspect]);

  // Only choosing a viewpoint moves the camera: adopting a style or adding a pane leaves it where it was put.
  const moveTo = useEffectEvent((chosen: Viewpoint) => {
    const { eye, target, fov } = viewFrom(chosen, built, aspect);
    Object.assign(camera, { fov }).updateProjectionMatrix();
    void controls?.setLookAt(...eye, ...target, false);
    invalidate();
  });
  useEffect(() => {
    if (controls) moveTo(viewpoint);
  }, [controls, viewpoint]);

  return (
    <CameraControls
      ref={setControls}
      domElement={surface}
      infinityDolly
      minDistance={3}
      smoothTime={0.1}
      draggingSmoothTime={0.04}
    />
  );
}
