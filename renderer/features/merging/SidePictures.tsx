import { CameraControls, type CameraControlsImpl } from "@react-three/drei";
import { createPortal, useFrame, useThree } from "@react-three/fiber";
import { Fragment, type ReactNode, useEffect, useEffectEvent, useLayoutEffect, useRef, useState } from "react";
import { MathUtils, Scene, Vector3 } from "three";
import type { Step } from "../../../shared/format/problem.ts";
import { add, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { findById } from "../../../shared/util/ids.ts";
import { type Selected, useView } from "../../editor/state/view.ts";
import { liveSelection, selectableOf } from "../../editor/tools/selectables.ts";
import { EDITING_FOV } from "../../viewport/camera.ts";
import { firstAngles, fitView, outlineOf } from "../../viewport/framing.ts";
import { allScenery } from "../../viewport/scenery.ts";
import { CableObjects } from "../cables/index.ts";
import { suspects } from "../problems/index.ts";
import { Environment } from "../viewing/index.ts";
import type { SideView } from "./useSide.ts";

interface Props {
  views: readonly SideView[];
  /** Of the clash in view. */
  path: Step[];
  /** Dragging on it moves the camera. */
  surface: HTMLElement;
}

/** Metres of surroundings that are kept in view round what clashes. */
const MARGIN: Vec3[] = [
  [-3, -1, -3],
  [3, 2, 3],
];

const thingAt = (path: Step[], built: BuiltCell): Selected | undefined =>
  liveSelection(built, suspects({ path }, built)).at(0);

function pointsToFrame(path: Step[], cells: readonly BuiltCell[]): Vec3[] {
  const points = cells.flatMap((built) => {
    const thing = thingAt(path, built);
    return (thing && selectableOf(thing).points(thing, built)) ?? [];
  });
  return points.length > 0 ? points.flatMap((point) => MARGIN.map((by) => add(point, by))) : cells.flatMap(outlineOf);
}

/** From its front and over the roofs opposite, where its neighbours do not hide it. */
function anglesForBuilding(
  [list, step]: Step[],
  cells: readonly BuiltCell[],
): { azimuth: number; polar: number } | undefined {
  const id = list === "buildings" && typeof step === "object" ? step.id : undefined;
  const building = cells.map(({ cell }) => findById(cell.buildings, id)).find(Boolean);
  return building && { azimuth: MathUtils.degToRad(building.yaw + 20), polar: MathUtils.degToRad(52) };
}

function World({ built, path }: { built: BuiltCell; path: Step[] }): ReactNode {
  const state = useView((view) => view.state);
  const thing = thingAt(path, built);
  const Highlight = thing && selectableOf(thing).Highlight;
  return (
    <>
      <Environment built={built} shadowSize={1024} />
      {allScenery().map(([key, Part]) => (
        <Part key={key} built={built} />
      ))}
      <CableObjects built={built} state={state} />
      {Highlight && <Highlight selection={[thing]} built={built} faint={false} />}
    </>
  );
}

/** Draws the sides next to each other on one canvas, through one camera that frames the clash in both. */
export function SidePictures({ views, path, surface }: Props): ReactNode {
  const { gl, camera, size, invalidate } = useThree();
  const [worlds] = useState(() => views.map(() => new Scene()));
  const [controls, setControls] = useState<CameraControlsImpl | null>(null);
  const framed = useRef<Step[]>(undefined);
  const width = size.width / views.length;
  const aspect = width / size.height;
  const isReady = views.every(({ isBehind }) => !isBehind);

  useLayoutEffect(() => Object.assign(camera, { aspect }).updateProjectionMatrix(), [camera, aspect]);
  useEffect(() => invalidate());

  const frame = useEffectEvent((rig: CameraControlsImpl) => {
    const cells = views.flatMap(({ built }) => built ?? []);
    if (cells.length === 0) return;
    const usual = framed.current ? { azimuth: rig.azimuthAngle, polar: rig.polarAngle } : firstAngles(cells[0]);
    const { azimuth, polar } = anglesForBuilding(path, cells) ?? usual;
    const back = new Vector3().setFromSphericalCoords(1, polar, azimuth).toArray();
    const { eye, target } = fitView(pointsToFrame(path, cells), back, { fov: EDITING_FOV, aspect });
    void rig.setLookAt(...eye, ...target, false);
    framed.current = path;
    invalidate();
  });
  useEffect(() => {
    if (controls && isReady && framed.current !== path) frame(controls);
  }, [controls, isReady, path]);

  useFrame(() => {
    gl.setScissorTest(true);
    for (const [index, world] of worlds.entries()) {
      gl.setViewport(index * width, 0, width, size.height);
      gl.setScissor(index * width, 0, width, size.height);
      gl.render(world, camera);
    }
    gl.setScissorTest(false);
  }, 1);

  return (
    <>
      <CameraControls ref={setControls} domElement={surface} infinityDolly minDistance={3} draggingSmoothTime={0.04} />
      {views.map(({ built }, index) => (
        <Fragment key={worlds[index].id}>
          {built && createPortal(<World built={built} path={path} />, worlds[index])}
        </Fragment>
      ))}
    </>
  );
}
