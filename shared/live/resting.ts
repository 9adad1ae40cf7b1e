import { type Catenary, heightAt } from "../geometry/catenary.ts";
import { clamp, length2, lerp, type Vec2, type Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";

/** Metres. A half hangs this far out from its fixing, which keeps it off the wall. */
const CLEAR = 0.1;
/** Metres in plan between two looks at the floor. */
const STEP = 0.2;
/** Heights that differ by less are one level. */
const LEVEL = 0.02;
/** Metres. A foot does not arch over anything higher, since it would cut the corner. */
const BUMP = 0.1;
const FOOT_STEPS = 8;
const LONGEST_FOOT = 1.2;

/**
 * Where `length` metres of a cut cable come to rest, from the curve's first end. It hangs down to what is beneath,
 * then trails toward the other end, over edges, until its length is used. The whole curve was clear, so all the space
 * between it and the floor is free.
 */
export function restingPoints(
  curve: Catenary,
  length: number,
  lift: number,
  heightBeneath: (point: Vec3) => number,
): Vec3[] {
  const { a, b, span } = curve;
  const shareOf = (x: number): number => (span > 1e-6 ? Math.min(1, x / span) : 0);
  const inSpace = ([x, y]: Vec2): Vec3 => [lerp(a[0], b[0], shareOf(x)), y, lerp(a[2], b[2], shareOf(x))];
  const floorAt = (x: number): number => {
    const top = heightAt(curve, shareOf(x));
    return Math.min(top, heightBeneath(inSpace([x, top])) + lift);
  };
  const path: Vec2[] = [[0, a[1]]];
  let [x, y, left] = [0, a[1], length];

  function go(toX: number, toY: number): void {
    const step = length2(toX - x, toY - y);
    if (left <= 0 || step < 1e-6) return;
    const share = Math.min(1, left / step);
    if (path.length > 1 && toY === y && path[path.length - 2][1] === y) path.pop();
    [x, y, left] = [lerp(x, toX, share), lerp(y, toY, share), left - step];
    path.push([x, y]);
  }

  function descend(floor: number): void {
    const reach = clamp(left - (y - floor), 0, Math.min(LONGEST_FOOT, (y - floor) / 3, span - x));
    const landing = reach > LEVEL ? floorAt(x + reach) : floor;
    const isEven = Math.abs(landing - floor) < reach && floorAt(x + reach / 2) < (landing + floor) / 2 + LEVEL;
    const foot = times(FOOT_STEPS, (i): Vec2 => {
      const share = (i + 1) / FOOT_STEPS;
      return [x + reach * share, lerp(floor, landing, share) + (y - floor) * (1 - share) ** 3];
    });
    // A fence or a sill may stand in its way.
    const isBlocked = ([along, height]: Vec2): boolean =>
      floorAt(along) > Math.min(height + LEVEL, Math.max(floor, landing) + BUMP);
    if (reach <= LEVEL || !isEven || foot.some(isBlocked)) go(x, floor);
    else for (const point of foot) go(...point);
  }

  function crossEdge(next: number, ahead: number): void {
    let [near, far] = [x, next];
    for (let i = 0; i < 4; i++) {
      const middle = (near + far) / 2;
      const floor = floorAt(middle);
      if (Math.abs(floor - y) < Math.abs(floor - ahead)) near = middle;
      else far = middle;
    }
    if (ahead < y) {
      go(far + lift, y);
      return;
    }
    // What leads up to it may be a slope.
    const before = Math.max(x, near - lift);
    go(before, Math.max(y, floorAt(before)));
    // An end that is too short to lie on top slides off, and stays at the foot of the wall.
    if (ahead - y > 0.5 && left < ahead - y + 0.5) left = 0;
    go(x, ahead);
    go(next, ahead);
  }

  const out = Math.min(CLEAR, span / 2);
  go(out, heightAt(curve, shareOf(out)));
  let floor = floorAt(x);
  while (left > 0) {
    if (y - floor > LEVEL) descend(floor);
    const next = x + STEP;
    if (left <= 0 || next > span) break;
    const ahead = floorAt(next);
    const isSlope = Math.abs(ahead - y) < LEVEL || Math.abs(floorAt(x + STEP / 2) - (y + ahead) / 2) < LEVEL / 2;
    if (isSlope) go(next, ahead);
    else crossEdge(next, ahead);
    floor = isSlope ? y : floorAt(x);
  }
  return (path.length > 1 ? path : [path[0], [0, a[1] - 0.001] as Vec2]).map(inSpace);
}
