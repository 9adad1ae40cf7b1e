import type { PlanBounds } from "../geometry/planIndex.ts";
import { planDistance, type Vec3 } from "../geometry/vector.ts";
import type { Layout } from "../layout/layout.ts";
import type { Fixing, PlacedBuilding } from "../layout/placeBuilding.ts";
import { SLACK, searchHeight } from "./checks.ts";

/** The fixings of one kind on one building that look the same way. The search rules them in or out together. */
export interface Face extends PlanBounds {
  owner: PlacedBuilding;
  kind: Fixing["kind"];
  facing: Vec3;
  /** Its fixings are on a model's own surface. */
  isMounted: boolean;
  fixings: Fixing[];
}

/** Metres. One mesh may be a whole town, so its walls that look one way are not all one face. */
const WIDEST_FACE = 12;

/** A fixing under the least clearance could never hold a cable. */
function isHighEnough({ at, local }: Fixing, layout: Layout): boolean {
  // A level's highest floor may be a bridge over the fixing.
  return (
    (local.isMounted && layout.ground.level !== undefined) ||
    at[1] - layout.ground(at[0], at[2]) >= searchHeight(layout) - SLACK
  );
}

export function facesOf(owner: PlacedBuilding, layout: Layout): Face[] {
  const faces: Face[] = [];
  for (const fixing of owner.fixings) {
    if (!isHighEnough(fixing, layout)) continue;
    const { kind, facing, at } = fixing;
    const { isMounted } = fixing.local;
    let face = faces.find(
      (other) =>
        other.kind === kind &&
        other.facing[0] === facing[0] &&
        other.facing[2] === facing[2] &&
        other.isMounted === isMounted &&
        (!isMounted || planDistance(other.fixings[0].at, at) < WIDEST_FACE),
    );
    if (!face) {
      face = { owner, kind, facing, isMounted, fixings: [], minX: at[0], minZ: at[2], maxX: at[0], maxZ: at[2] };
      faces.push(face);
    }
    face.fixings.push(fixing);
    face.minX = Math.min(face.minX, at[0]);
    face.maxX = Math.max(face.maxX, at[0]);
    face.minZ = Math.min(face.minZ, at[2]);
    face.maxZ = Math.max(face.maxZ, at[2]);
  }
  return faces;
}

/** A cable may leave a fixing this far behind the plane of its wall: neighbours' fronts are seldom exactly in line. */
export const BEHIND = 0.1001;

function mayLookAt(face: Face, other: Face): boolean {
  const x = face.facing[0];
  const z = face.facing[2];
  const furthest = x * (x > 0 ? other.maxX - face.minX : other.minX - face.maxX);
  return furthest + z * (z > 0 ? other.maxZ - face.minZ : other.minZ - face.maxZ) >= -BEHIND - SLACK;
}

/** Whether any fixing of one face could be in front of, and within reach of, a fixing of the other face. */
export function mayJoin(p: Face, q: Face, longest: number): boolean {
  const reach = longest + 1;
  if (p.minX - q.maxX > reach || q.minX - p.maxX > reach) return false;
  if (p.minZ - q.maxZ > reach || q.minZ - p.maxZ > reach) return false;
  return mayLookAt(p, q) && mayLookAt(q, p);
}
