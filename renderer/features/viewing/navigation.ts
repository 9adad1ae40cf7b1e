import { Spherical, Vector3 } from "three";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { add, addScaled, clamp, distance, dot, mix, normalize, subtract } from "../../../shared/geometry/vector.ts";
import type { Pose } from "../../../shared/layout/streetViews.ts";

/** Radians short of straight up or down at which an orbit stops. */
const POLE_GAP = 1e-3;

/** Swings the camera round a point, which stays where it is in the picture. The angles are in radians. */
export function orbitAbout({ eye, target }: Pose, pivot: Vec3, turn: number, tilt: number): Pose {
  const { theta, phi } = new Spherical().setFromVector3(new Vector3(...subtract(eye, target)));
  const allowed = clamp(phi + tilt, POLE_GAP, Math.PI - POLE_GAP) - phi;
  const right = new Vector3(Math.cos(theta), 0, -Math.sin(theta));
  const swung = (point: Vec3): Vec3 =>
    add(
      pivot,
      new Vector3(...subtract(point, pivot))
        .applyAxisAngle(right, allowed)
        .applyAxisAngle(new Vector3(0, 1, 0), turn)
        .toArray(),
    );
  return { eye: swung(eye), target: swung(target) };
}

/** Moves the target along the line of sight until it is level with a point, so that panning and zooming go at its pace. */
export function focusedOn({ eye, target }: Pose, point: Vec3): Pose {
  const gaze = normalize(subtract(target, eye));
  const depth = dot(subtract(point, eye), gaze);
  return { eye, target: depth > NEAREST ? addScaled(eye, gaze, depth) : target };
}

const [NEAREST, FURTHEST] = [1.5, 4_000];

/** A `factor` under 1 comes closer to a point, which stays where it is in the picture. */
export function zoomToward({ eye, target }: Pose, point: Vec3, factor: number): Pose {
  const away = distance(eye, target);
  const allowed = clamp(away * factor, Math.min(away, NEAREST), FURTHEST) / away;
  return { eye: mix(point, eye, allowed), target: mix(point, target, allowed) };
}

type Scroll = Pick<WheelEvent, "deltaX" | "deltaY" | "ctrlKey" | "shiftKey" | "timeStamp">;
export type ScrollMeaning = "wheel" | "pinch" | "orbit" | "pan";

/** Milliseconds for which scrolling is still taken to come from a trackpad. */
const TRACKPAD_LINGERS = 1_500;

/** Chromium reports a pinch as a scroll with Ctrl, and only a trackpad scrolls along both axes at once. */
export function scrollReader(): (scroll: Scroll, isTrackpad: boolean) => ScrollMeaning {
  let lastSeen = Number.NEGATIVE_INFINITY;
  return ({ deltaX, deltaY, ctrlKey, shiftKey, timeStamp }, isTrackpad) => {
    if (ctrlKey) return "pinch";
    if (!isTrackpad && (deltaX === 0 || deltaY === 0) && timeStamp - lastSeen > TRACKPAD_LINGERS) return "wheel";
    lastSeen = timeStamp;
    return shiftKey ? "pan" : "orbit";
  };
}
