import type { FoundFixing } from "../format/levelSource.ts";
import type { FixingKind } from "../format/recipe.ts";
import { toLocal } from "../geometry/frame.ts";
import { hashText } from "../geometry/hash.ts";
import { add, magnitude, roundPoint, scale, subtract, type Vec3 } from "../geometry/vector.ts";
import type { Box } from "../layout/placeBuilding.ts";
import { fractionsInBox } from "../layout/resolveFixing.ts";
import type { Hit } from "../obstacles/obstacles.ts";
import { STAND_OFF } from "../stringing/suggestFixings.ts";

/**
 * The entry of a fixing whose bracket meets a part's surface at `mount`, and stands `standOff` out from there. Its id
 * comes from its place on the part, so copies of one mesh give the same fixing the same id.
 */
export function entryAt({ owner, local }: Box, mount: Vec3, standOff: Vec3, kind: FixingKind): FoundFixing {
  const root = toLocal(owner.frame, mount);
  const offset = subtract(toLocal(owner.frame, add(mount, standOff)), root);
  const decimalsFor = (metres: number): number => Math.max(3, Math.ceil(Math.log10(metres)) + 3);
  const stretch = Math.max(...(owner.frame.scale ?? [1]).map(Math.abs));
  const at = roundPoint(fractionsInBox(local, root), decimalsFor(Math.max(...local.size) * stretch));
  const id = hashText(`${local.id} ${roundPoint(at, 3)} ${offset.map((each) => Math.sign(Math.round(each * 1e4)))}`);
  return { id: id.toString(36), part: local.id, kind, at, offset: roundPoint(offset, decimalsFor(stretch)) };
}

/** The entry for a place that the designer points at. */
export const entryOnHit = (hit: Pick<Hit<Box>, "at" | "normal">, part: Box, kind: FixingKind): FoundFixing =>
  entryAt(part, hit.at, scale(hit.normal, STAND_OFF), kind);

/** Metres. An empty that is further from any surface keeps a bracket of the usual length, in the air. */
const MOST_REACH = 0.5;

/** The entry of a fixing that an empty of the model names. It stands where the empty does. */
export function entryOfEmpty(
  { name, kind, at }: { name: string; kind: FixingKind; at: Vec3 },
  nearest: Hit<Box> & { part: Box },
): FoundFixing {
  const reach = subtract(at, nearest.at);
  const standOff = magnitude(reach) > MOST_REACH ? scale(nearest.normal, STAND_OFF) : reach;
  return { ...entryAt(nearest.part, subtract(at, standOff), standOff, kind), id: name.replaceAll("/", "-") };
}
