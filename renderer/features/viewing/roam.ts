import { add, addScaled, clamp, normalize, scale, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { streetStart } from "../../../shared/layout/streetViews.ts";
import { EYE_HEIGHT, walk } from "../../../shared/layout/walking.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { hover, useView } from "../../editor/state/view.ts";
import { cameraPose, cameraRig, EDITING_FOV, lookFrom, STREET_FOV, setFieldOfView } from "../../viewport/camera.ts";
import { type Gait, stopRoaming } from "../../viewport/roaming.ts";
import { useBudgetView } from "../budget/index.ts";
import { holdKeys, type Steering } from "./keys.ts";
import { holdMouse } from "./mouse.ts";

/** Metres a second. */
const SPEEDS: Record<Gait, number> = { walk: 3, fly: 12 };
const HURRY = 2.5;
/** Radians a second. */
const TURNING = 1.6;
const STEEPEST = 1.5;
/** The camera orbits this far ahead once a flight ends. */
const PIVOT = 15;

/** The orbit controls go on holding the pose, so that hit tests and framing work alike in every mode. */
function look(turn: number, tilt: number): void {
  const pose = cameraPose();
  if (!pose) return;
  const [x, y, z] = normalize(subtract(pose.target, pose.eye));
  const [heading, pitch] = [Math.atan2(x, z) + turn, clamp(Math.asin(y) + tilt, -STEEPEST, STEEPEST)];
  const ahead: Vec3 = [Math.sin(heading) * Math.cos(pitch), Math.sin(pitch), Math.cos(heading) * Math.cos(pitch)];
  lookFrom(pose.eye, addScaled(pose.eye, ahead, PIVOT));
}

function move(gait: Gait, { ahead, aside, rise }: Steering, metres: number): void {
  const [pose, layout] = [cameraPose(), currentBuiltCell()?.layout];
  if (!pose || !layout) return;
  const gaze = subtract(pose.target, pose.eye);
  const level = normalize([gaze[0], 0, gaze[2]], [0, 0, -1]);
  const sideways: Vec3 = [-level[2] * aside, gait === "fly" ? rise : 0, level[0] * aside];
  const way = normalize(addScaled(sideways, gait === "fly" ? normalize(gaze) : level, ahead), [0, 0, 0]);
  const step = scale(way, metres);
  const body: Vec3 = [0, EYE_HEIGHT, 0];
  const eye =
    gait === "fly" ? add(pose.eye, step) : add(walk(layout, subtract(pose.eye, body), step[0], step[2]), body);
  lookFrom(eye, add(eye, gaze));
}

/** Sees the street as a player would, with its cost. Gives a function that returns to the editor's view. */
function enterStreet(): () => void {
  const [before, built] = [cameraPose(), currentBuiltCell()];
  const [{ showFixings }, { shown }] = [useView.getState(), useBudgetView.getState()];
  useView.setState({ showFixings: false });
  useBudgetView.setState({ shown: true });
  setFieldOfView(STREET_FOV);
  if (built) {
    const { eye, target } = streetStart(built.layout);
    lookFrom(eye, target);
  }
  return () => {
    useView.setState({ showFixings });
    useBudgetView.setState({ shown });
    setFieldOfView(EDITING_FOV);
    if (before) lookFrom(before.eye, before.target);
  };
}

/** Hands the camera to the keys and the mouse, until the function that it returns is called. */
export function roam(gait: Gait): (() => void) | undefined {
  const rig = cameraRig();
  if (!rig) return undefined;
  const leaveStreet = gait === "walk" ? enterStreet() : undefined;
  const listening = new AbortController();
  let speed = SPEEDS[gait];
  hover(undefined);
  look(0, 0);

  const steer = (steering: Steering, seconds: number): void => {
    look(steering.turn * TURNING * seconds, steering.tilt * TURNING * seconds);
    move(gait, steering, speed * seconds * (steering.hurry ? HURRY : 1));
  };
  const wheel = (notches: number): void => {
    speed = clamp(speed * 1.2 ** notches, SPEEDS[gait] / 8, SPEEDS[gait] * 16);
  };
  holdKeys(listening.signal, steer, stopRoaming);
  holdMouse(listening.signal, rig.three().gl.domElement, { look, wheel, leave: stopRoaming });
  return () => {
    listening.abort();
    leaveStreet?.();
  };
}
