import type { State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import { type Catenary, pointAt } from "../geometry/catenary.ts";
import type { Vec2 } from "../geometry/vector.ts";
import { add, subtract, type Vec3 } from "../geometry/vector.ts";
import type { Fixing } from "../layout/placeBuilding.ts";
import { rootOf } from "../mesh/brackets.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { phaseOf, rankEnds } from "../shapes/liveEnds.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import { shapeCable } from "../shapes/shapeCable.ts";
import type { Cable, Tie } from "../stringing/cable.ts";
import { lookOf } from "../stringing/cable.ts";
import { curveIn } from "../stringing/states.ts";
import { onDemand } from "../util/memoizeLast.ts";
import { finish, type Steps } from "../util/steps.ts";
import {
  type LaidPiece,
  type LiveBracket,
  type LiveCable,
  type LiveCables,
  type LiveShape,
  MOST_ROOM,
  NO_FLOOR,
  packRoom,
  ROOM_PLACES,
  type Room,
} from "./cable.ts";

function roomRound(curve: Catenary, { layout: { obstacles } }: BuiltCell): Room {
  const places = ROOM_PLACES.map((share) => pointAt(curve, share));
  return [
    packRoom(places.map((at) => obstacles.nearest(at, MOST_ROOM)?.distance ?? MOST_ROOM)),
    packRoom(places.map((at) => obstacles.beneath(at, MOST_ROOM)?.distance ?? MOST_ROOM)),
  ];
}

const bracketOf = (fixing: Fixing, style: number, origin: Vec3): LiveBracket => ({
  style,
  root: subtract(rootOf(fixing), origin),
  at: subtract(fixing.at, origin),
});

/** A live cable has one phase, so it follows only the ties that have the same. */
function tieWeightsOf({ cable, ties }: CableShape, { sway }: Style): Vec2 {
  const weightOf = (tie: Tie | undefined): number =>
    tie?.phase === phaseOf(cable) && sway > 0 ? Math.min(1, tie.sway / sway) : 0;
  return [weightOf(ties?.[0]), weightOf(ties?.[1])];
}

function liveCableOf(cable: Cable, built: BuiltCell, styles: Style[]): LiveCable {
  const { layout } = built;
  const { origin } = layout;
  const style = cable.style ?? built.style;
  if (!styles.includes(style)) styles.push(style);
  const local = (point: Vec3): Vec3 => subtract(point, origin);

  function shapeIn(state: State): LiveShape {
    const shape = shapeCable(cable, state, layout, style);
    const { form, curve } = shape;
    return {
      form,
      curve: { ...curve, a: local(curve.a), b: local(curve.b) },
      pieces: shape.pieces.flatMap((piece): LaidPiece[] =>
        piece.role === "hang" || piece.points.length < 2 ? [] : [{ role: piece.role, points: piece.points.map(local) }],
      ),
      rank: rankEnds([shape], layout)[0]?.rank ?? 0,
      ...(shape.ties && { ties: tieWeightsOf(shape, style) }),
    };
  }
  return {
    id: cable.id,
    look: lookOf(cable),
    style: styles.indexOf(style),
    room: roomRound(curveIn(cable, "broken", style.sagScale), built),
    knots: cable.knots,
    shapeIn: onDemand(shapeIn),
    heightBeneath: (point) => (layout.obstacles.beneath(add(point, origin))?.at[1] ?? NO_FLOOR) - origin[1],
  };
}

/** A cell's cables as a game takes them. A shape is worked out when its state is first asked for. */
export function* liveCableSteps(built: BuiltCell, chosen = built.stringing.cables): Steps<LiveCables> {
  const { origin } = built.layout;
  const styles = [built.style];
  const cables: LiveCable[] = [];
  const brackets = new Map<string, LiveBracket>();
  for (const cable of chosen) {
    yield cables.length / chosen.length;
    const live = liveCableOf(cable, built, styles);
    cables.push(live);
    for (const end of [cable.from, cable.to]) {
      const key = `${live.style} ${end.id}`;
      if (!end.bare && !brackets.has(key)) brackets.set(key, bracketOf(end, live.style, origin));
    }
  }
  return { origin, styles, cables, brackets: [...brackets.values()] };
}

export const liveCablesOf = (built: BuiltCell, chosen?: readonly Cable[]): LiveCables =>
  finish(liveCableSteps(built, chosen));
