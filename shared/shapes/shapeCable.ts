import type { State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import { type Catenary, reversedCurve, samplePoints, segmentsFor, solveCatenary } from "../geometry/catenary.ts";
import { combine } from "../geometry/hash.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { isAmongMeshes, type Layout } from "../layout/layout.ts";
import type { Lie, Piece } from "../stringing/cable.ts";
import { type Cable, ROLL } from "../stringing/cable.ts";
import { curveIn, type Form, formIn, keepsTailAtFrom } from "../stringing/states.ts";
import { lyingPoints } from "./lying.ts";
import { lyingOnSurfaces, tailOnSurfaces } from "./onSurfaces.ts";
import { stubPoints } from "./stub.ts";
import { isClear, surroundingsOf } from "./surroundings.ts";
import { tailPoints } from "./tail.ts";

export type { Piece };

export interface CableShape extends Lie {
  cable: Cable;
}

/** How far a hanging polyline may stray from the true curve, in metres. */
const TOLERANCE = 0.012;
const MOST_LIFT = 0.12;
/** Under this many metres in plan there is no direction to fall in. Only a pinned cable can be so steep. */
const VERTICAL = 0.01;

/** How far a cable's middle rests above a floor: clear of the paving, which is drawn at ground level. */
export const liftFor = (radius: number): number => Math.min(radius + 0.01, MOST_LIFT);

/** Its points are worked out when first read, since a mesh takes its own from the curve. */
class HangingPiece implements Piece {
  readonly role = "hang";
  private readonly curve: Catenary;
  #points: Vec3[] | undefined;

  constructor(curve: Catenary) {
    this.curve = curve;
  }

  get points(): Vec3[] {
    this.#points ??= samplePoints(this.curve, segmentsFor(this.curve, TOLERANCE));
    return this.#points;
  }
}

function piecesOf(cable: Cable, form: Form, curve: Catenary, layout: Layout, radius: number): Piece[] {
  if (form === "whole") return [new HangingPiece(curve)];
  const lift = liftFor(radius);
  const fromTail = form === "lying" || keepsTailAtFrom(cable) ? curve : reversedCurve(curve);
  const { a, b } = fromTail;
  const fallsFrom = curve.span < VERTICAL ? solveCatenary(a, [a[0] + 0.5, b[1], a[2]], 0) : fromTail;
  if (isAmongMeshes(layout, a, b)) {
    if (form === "lying")
      return [{ role: "lie", points: lyingOnSurfaces(fallsFrom, layout, combine(cable.hash, ROLL.snake), lift) }];
    const isFree = (points: Vec3[]): boolean => !layout.obstacles.hit(points);
    return [
      { role: "tail", points: tailOnSurfaces(fallsFrom, layout, combine(cable.hash, ROLL.tail), lift) },
      { role: "stub", points: stubPoints(fromTail, combine(cable.hash, ROLL.stub), isFree) },
    ];
  }
  const around = surroundingsOf(fromTail, layout);
  const falling = fallsFrom === fromTail ? around : surroundingsOf(fallsFrom, layout);
  if (form === "lying") return [{ role: "lie", points: lyingPoints(falling, combine(cable.hash, ROLL.snake), lift) }];
  return [
    { role: "tail", points: tailPoints(falling, combine(cable.hash, ROLL.tail), lift) },
    { role: "stub", points: stubPoints(fromTail, combine(cable.hash, ROLL.stub), (points) => isClear(around, points)) },
  ];
}

export function shapeCable(
  cable: Cable,
  state: State,
  layout: Layout,
  style: Pick<Style, "sagScale" | "radius">,
): CableShape {
  if (cable.lies) return { cable, ...cable.lies[state] };
  const form = formIn(cable, state);
  const curve = curveIn(cable, state, style.sagScale);
  return { cable, form, curve, pieces: piecesOf(cable, form, curve, layout, (cable.style ?? style).radius) };
}
