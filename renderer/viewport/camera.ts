import type { CameraControlsImpl } from "@react-three/drei";
import type { RootState } from "@react-three/fiber";
import { type PerspectiveCamera, Spherical, Vector3, type WebGLInfo } from "three";
import { distance, type Vec2, type Vec3 } from "../../shared/geometry/vector.ts";
import type { Pose } from "../../shared/layout/streetViews.ts";
import type { BuiltCell } from "../../shared/pipeline/builtCell.ts";
import { useCutAway } from "./cutAway.ts";
import { firstAngles, fitView, outlineOf } from "./framing.ts";
import type { PointerInput } from "./pointerInput.ts";
import { applyProjection, isOrthographic, ORTHOGRAPHIC_DEPTH, useProjection } from "./projection.ts";
import { stopRoaming } from "./roaming.ts";

interface Rig {
  controls: CameraControlsImpl;
  three: () => RootState;
}

let rig: Rig | undefined;

/** The viewport hands over its camera here, so that actions and tools can use it without React. */
export function connectCamera(connected: Rig | undefined): void {
  rig = connected;
}

export const cameraRig = (): Rig | undefined => rig;

/** While the viewport is covered, it need not follow the clock. Gives a function that ends the rest. */
export function restViewport(): () => void {
  cameraRig()?.three().setFrameloop("never");
  return () => {
    cameraRig()?.three().setFrameloop("demand");
    cameraRig()?.three().invalidate();
  };
}

/** Degrees from the bottom of the picture to the top. */
export const EDITING_FOV = 45;
export const STREET_FOV = 75;
const STRAIGHT_DOWN = 1e-5;
/** Pixels on the left that the tools cover: `--beside-tools` in the theme. */
const TOOLS_WIDTH = 84;

/** Comes as close as it can, from the way that the camera is looking, with every point in view. */
export function framePoints(points: readonly Vec3[], animate = true): void {
  if (!rig || points.length === 0) return;
  stopRoaming();
  const { controls, three } = rig;
  const back = controls.getPosition(new Vector3()).sub(controls.getTarget(new Vector3())).normalize();
  const { camera, size } = three();
  const { eye, target } = fitView(points, back.toArray(), camera as PerspectiveCamera, TOOLS_WIDTH / size.width);
  void controls.moveTo(...target, animate);
  void controls.dollyTo(distance(eye, target), animate);
  three().invalidate();
}

export function frameCell(built: BuiltCell | undefined, animate = true): void {
  if (built) framePoints(outlineOf(built), animate);
}

/** The first look at a subject. */
export function introduceScene(built: BuiltCell): void {
  stopRoaming();
  setOrthographic(false);
  const { azimuth, polar } = firstAngles(built);
  void rig?.controls.rotateTo(azimuth, polar, false);
  frameCell(built, false);
}

export function setOrthographic(orthographic: boolean, automatic = false): void {
  useProjection.setState({ orthographic, automatic });
  if (!rig) return;
  const { camera, invalidate } = rig.three();
  camera.updateProjectionMatrix();
  applyProjection(camera as PerspectiveCamera, rig.controls.distance);
  invalidate();
}

const QUARTER = Math.PI / 2;

/** The camera's azimuth and polar angle for the view from each side. */
export const SIDES = {
  top: [0, STRAIGHT_DOWN],
  front: [0, QUARTER],
  right: [QUARTER, QUARTER],
  back: [2 * QUARTER, QUARTER],
  left: [-QUARTER, QUARTER],
} as const;
export type Side = keyof typeof SIDES;

/** The side that the camera looks from, or will once it has stopped. */
export function sideInView(): Side | undefined {
  const now = rig?.controls.getSpherical(new Spherical());
  const isAt = ([theta, phi]: readonly number[]): boolean =>
    now !== undefined && Math.cos(now.theta - theta) > 1 - 1e-6 && Math.abs(now.phi - phi) < 1e-3;
  return (Object.keys(SIDES) as Side[]).find((side) => isAt(SIDES[side]));
}

let freeAngles: readonly [number, number] = [0.5, 1];

/** Looks from a side, without perspective. Asked again, it goes back to the angle from before. */
export function toggleSide(side: Side): void {
  if (!rig) return;
  stopRoaming();
  const { controls } = rig;
  const [was, { orthographic, automatic }] = [sideInView(), useProjection.getState()];
  controls.normalizeRotations();
  if (!was) freeAngles = [controls.azimuthAngle, controls.polarAngle];
  const isLeaving = was === side && orthographic;
  const [azimuth, polar] = isLeaving ? freeAngles : SIDES[side];
  void controls.rotateTo(azimuth, polar, true);
  if (automatic || !orthographic) setOrthographic(!isLeaving, true);
  else rig.three().invalidate();
}

/** How far off a point looks, for what keeps one size on the screen. */
export const apparentDistance = (point: Vec3, eye: Vec3): number =>
  rig && useProjection.getState().orthographic ? rig.controls.distance : distance(point, eye);

export function lookFrom(eye: Vec3, target: Vec3): void {
  void rig?.controls.setLookAt(...eye, ...target, false);
  rig?.three().invalidate();
}

/** Where the camera is, or will be once it has stopped. */
export function cameraPose(): Pose | undefined {
  if (!rig) return undefined;
  const { controls } = rig;
  return { eye: controls.getPosition(new Vector3()).toArray(), target: controls.getTarget(new Vector3()).toArray() };
}

export function setFieldOfView(fov: number): void {
  if (!rig) return;
  const { camera, invalidate } = rig.three();
  Object.assign(camera, { fov }).updateProjectionMatrix();
  invalidate();
}

export function cameraIsStill(): boolean {
  return rig !== undefined && rig.three().camera.position.distanceTo(rig.controls.getPosition(new Vector3())) < 1e-3;
}

export const rendererInfo = (): WebGLInfo | undefined => rig?.three().gl.info;

const scratch = new Vector3();

export function toPixel(point: Vec3): Vec2 | undefined {
  if (!rig) return undefined;
  const { camera, size } = rig.three();
  if (scratch.set(...point).applyMatrix4(camera.matrixWorldInverse).z > -camera.near && !isOrthographic(camera))
    return undefined;
  scratch.applyMatrix4(camera.projectionMatrix);
  return [((scratch.x + 1) / 2) * size.width, ((1 - scratch.y) / 2) * size.height];
}

/** Where a point of the world is drawn, in pixels from the window's top left. */
export function toWindow(point: Vec3): Vec2 | undefined {
  const [pixel, box] = [toPixel(point), rig?.three().gl.domElement.getBoundingClientRect()];
  return pixel && box && [pixel[0] + box.left, pixel[1] + box.top];
}

export function pointerInput(
  event: Pick<MouseEvent, "clientX" | "clientY" | "shiftKey" | "ctrlKey" | "metaKey">,
): PointerInput | undefined {
  if (!rig) return undefined;
  const { camera, size, gl } = rig.three();
  const box = gl.domElement.getBoundingClientRect();
  const pixel: Vec2 = [event.clientX - box.left, event.clientY - box.top];
  const atDepth = (depth: number): Vector3 =>
    new Vector3((pixel[0] / size.width) * 2 - 1, 1 - (pixel[1] / size.height) * 2, depth).unproject(camera);
  const origin = isOrthographic(camera) ? atDepth(-1) : camera.position;
  const ray = {
    origin: origin.toArray(),
    direction: atDepth(0.5).sub(origin).normalize().toArray(),
    ceiling: useCutAway.getState().height,
  };
  // Without perspective a pixel has one width at any depth. Its angle is taken half way to the target.
  const pixelAngle =
    2 /
    (camera.projectionMatrix.elements[5] * size.height) /
    (isOrthographic(camera) ? ORTHOGRAPHIC_DEPTH.front / 2 : 1);
  return { ray, pixel, toPixel, pixelAngle, shift: event.shiftKey, mod: event.ctrlKey || event.metaKey };
}
