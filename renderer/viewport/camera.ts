import type { CameraControlsImpl } from "@react-three/drei";
import type { RootState } from "@react-three/fiber";
import { Box3, MathUtils, type PerspectiveCamera, Vector3, type WebGLInfo } from "three";
import type { Vec2, Vec3 } from "../../shared/geometry/vector.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import type { PointerInput } from "../tools/tool.ts";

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

const FIRST_ANGLES = { azimuth: MathUtils.degToRad(-62), polar: MathUtils.degToRad(62) };
const LEAST_RADIUS = 2;
const STRAIGHT_DOWN = 1e-3;

/** Comes as close as it can, from the way that the camera is looking, with every point in view. */
export function framePoints(points: readonly Vec3[], animate = true): void {
  if (!rig) return;
  const { controls, three } = rig;
  const { fov, aspect } = three().camera as PerspectiveCamera;
  const vectors = points.map((point) => new Vector3(...point));
  const centre = new Box3().setFromPoints(vectors).getCenter(new Vector3());
  const back = controls.getPosition(new Vector3()).sub(controls.getTarget(new Vector3())).normalize();
  const right = new Vector3(0, 1, 0).cross(back).normalize();
  const up = back.clone().cross(right);
  const spread = Math.tan(MathUtils.degToRad(fov / 2)) * 0.94;
  const needed = (p: Vector3): number =>
    p.sub(centre).dot(back) + Math.max(Math.abs(p.dot(right)) / aspect, Math.abs(p.dot(up)), LEAST_RADIUS) / spread;
  void controls.moveTo(centre.x, centre.y, centre.z, animate);
  void controls.dollyTo(
    vectors.reduce((most, p) => Math.max(most, needed(p)), 0),
    animate,
  );
  three().invalidate();
}

export function frameScene(scene: Scene | undefined, animate = true): void {
  if (!scene) return;
  const { layout, cell, wires } = scene;
  const corners = layout.boxes.items.flatMap(({ minX, maxX, minZ, maxZ, at, size }) =>
    [minX, maxX].flatMap((x) => [minZ, maxZ].flatMap((z) => [at[1], at[1] + size[1]].map((y): Vec3 => [x, y, z]))),
  );
  const streets = cell.streets.flatMap(({ points }) => points.map(([x, z]): Vec3 => [x, layout.ground(x, z), z]));
  const points =
    corners.length > 0
      ? corners
      : [...streets, ...wires.flatMap(({ anchors }) => anchors.filter((at) => at !== undefined))];
  framePoints(
    points.length > 0
      ? points
      : [
          [-25, 0, -15],
          [25, 0, 15],
        ],
    animate,
  );
}

/** The first look at a subject. A building alone is seen from its front. */
export function introduceScene(scene: Scene): void {
  const azimuth = scene.layout.buildings.length === 1 ? MathUtils.degToRad(-30) : FIRST_ANGLES.azimuth;
  void rig?.controls.rotateTo(azimuth, FIRST_ANGLES.polar, false);
  frameScene(scene, false);
}

let anglesBeforeTop = FIRST_ANGLES;

export function toggleTopView(): void {
  if (!rig) return;
  const { controls, three } = rig;
  controls.normalizeRotations();
  const isTop = controls.polarAngle < 0.1;
  if (!isTop) anglesBeforeTop = { azimuth: controls.azimuthAngle, polar: controls.polarAngle };
  void controls.rotateTo(isTop ? anglesBeforeTop.azimuth : 0, isTop ? anglesBeforeTop.polar : STRAIGHT_DOWN, true);
  three().invalidate();
}

export function lookFrom(eye: Vec3, target: Vec3): void {
  void rig?.controls.setLookAt(...eye, ...target, false);
  rig?.three().invalidate();
}

export function cameraIsStill(): boolean {
  return rig !== undefined && rig.three().camera.position.distanceTo(rig.controls.getPosition(new Vector3())) < 1e-3;
}

export const rendererInfo = (): WebGLInfo | undefined => rig?.three().gl.info;

const scratch = new Vector3();

function toPixel(point: Vec3): Vec2 | undefined {
  if (!rig) return undefined;
  const { camera, size } = rig.three();
  if (scratch.set(...point).applyMatrix4(camera.matrixWorldInverse).z > -camera.near) return undefined;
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
  const through = new Vector3((pixel[0] / size.width) * 2 - 1, 1 - (pixel[1] / size.height) * 2, 0.5).unproject(camera);
  const ray = { origin: camera.position.toArray(), direction: through.sub(camera.position).normalize().toArray() };
  return { ray, pixel, toPixel, shift: event.shiftKey, mod: event.ctrlKey || event.metaKey };
}
