// The obvious way to do the job: bisection, every segment against every box, and three's tubes.
import { type BufferGeometry, Curve, TubeGeometry, Vector3 } from "three";
import { mergeGeometries } from "three/addons/utils/BufferGeometryUtils.js";
import { toLocal } from "../shared/geometry/frame.ts";
import type { Solid } from "../shared/geometry/solid.ts";
import type { Vec3 } from "../shared/geometry/vector.ts";
import type { BuiltCell } from "../shared/pipeline/builtCell.ts";
import { sagIn } from "../shared/stringing/states.ts";

const SEGMENTS = 32;

function catenary(a: Vec3, b: Vec3, sag: number): (t: number) => Vec3 {
  const span = Math.hypot(b[0] - a[0], b[2] - a[2]);
  const rise = b[1] - a[1];
  const vertexFor = (c: number): number => span / 2 - c * Math.asinh(rise / (2 * c * Math.sinh(span / (2 * c))));
  const height = (x: number, c: number, vertex: number): number =>
    c * (Math.cosh((x - vertex) / c) - Math.cosh(vertex / c));
  let [deep, flat] = [span / 20, span * 1000];
  for (let step = 0; step < 64; step++) {
    const c = (deep + flat) / 2;
    const vertex = vertexFor(c);
    const x = vertex + c * Math.asinh(rise / span);
    if (((rise * x) / span - height(x, c, vertex)) / span > sag) deep = c;
    else flat = c;
  }
  const vertex = vertexFor(deep);
  return (t) => [a[0] + (b[0] - a[0]) * t, a[1] + height(t * span, deep, vertex), a[2] + (b[2] - a[2]) * t];
}

function hits(box: Solid, from: Vec3, to: Vec3): boolean {
  const [p, q] = [toLocal(box, from), toLocal(box, to)];
  let [enter, leave] = [0, 1];
  for (let axis = 0; axis < 3; axis++) {
    const low = axis === 1 ? 0 : -box.size[axis] / 2;
    const first = (low + 1e-4 - p[axis]) / (q[axis] - p[axis]);
    const second = (low + box.size[axis] - 1e-4 - p[axis]) / (q[axis] - p[axis]);
    enter = Math.max(enter, Math.min(first, second));
    leave = Math.min(leave, Math.max(first, second));
    if (enter >= leave) return false;
  }
  return true;
}

class Hanging extends Curve<Vector3> {
  private readonly pointAt: (t: number) => Vec3;

  constructor(pointAt: (t: number) => Vec3) {
    super();
    this.pointAt = pointAt;
  }

  override getPoint(t: number, target = new Vector3()): Vector3 {
    return target.set(...this.pointAt(t));
  }
}

/** It is given the layout and the candidates free: it only checks them, and meshes the slack cables. */
export function baseline({ layout, stringing, style }: BuiltCell): BufferGeometry {
  const tubes: BufferGeometry[] = [];
  for (const cable of [...stringing.cables, ...stringing.dropped]) {
    const curveIn = (state: "taut" | "slack" | "broken") =>
      catenary(cable.from.at, cable.to.at, sagIn(cable, state, style.sagScale));
    const isClear = (["taut", "slack", "broken"] as const).every((state) => {
      const at = curveIn(state);
      const points = Array.from({ length: SEGMENTS + 1 }, (_, i) => at(i / SEGMENTS));
      const floor = cable.fault?.reason === "tooLow" ? cable.fault.needed : 3;
      return points.every(
        (p, i) => p[1] >= floor && (i === 0 || !layout.boxes.items.some((box) => hits(box, points[i - 1], p))),
      );
    });
    if (isClear) tubes.push(new TubeGeometry(new Hanging(curveIn("slack")), SEGMENTS, style.radius, style.sides));
  }
  return mergeGeometries(tubes);
}
