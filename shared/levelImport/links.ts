import { lostInUse } from "../edits/relink.ts";
import type { Cell, Wire, WirePoint } from "../format/cell.ts";
import type { LostFixing } from "../format/levelSource.ts";
import { toLocal, toWorld } from "../geometry/frame.ts";
import { distance, roundPoint, type Vec3 } from "../geometry/vector.ts";
import { buildingsById, findFixing, type Layout } from "../layout/layout.ts";
import { displayName, sortedById } from "../util/ids.ts";

/** Metres. A fixing that is this near to where a lost one was takes its place unasked. */
const SAME_PLACE = 0.05;

export interface Relinking {
  before: Layout;
  after: Layout;
  linked: ReadonlySet<string>;
  /** The full ids that have changed. */
  relinks: readonly [string, string][];
  /** Where the points of each reshaped building have gone. */
  moves: ReadonlyMap<string, (p: Vec3) => Vec3>;
}

/** What becomes of the ends of cables and wires. One whose fixing is gone is remembered, so that it can be relinked. */
export function settleLinks(
  cell: Cell,
  { before, after, linked, relinks, moves }: Relinking,
): { relinks: [string, string][]; wires: Wire[]; lost: LostFixing[] } {
  const renamed = new Map(relinks.filter(([id]) => linked.has(id)));
  const gone = [...linked].flatMap((id): LostFixing[] => {
    const fixing = findFixing(before, id);
    if (!fixing || renamed.has(id) || findFixing(after, id)) return [];
    return [
      { id, object: displayName(fixing.owner.source), at: roundPoint(fixing.at), local: roundPoint(fixing.local.at) },
    ];
  });
  const lost = [...lostInUse(cell), ...gone].filter((each) => {
    const back = after.fixings.find(({ at }) => distance(at, each.at) < SAME_PLACE);
    if (back) renamed.set(each.id, back.id);
    return !back;
  });
  const lostAt = new Map(lost.map(({ id, at }) => [id, at]));

  function settled(point: WirePoint): WirePoint {
    if (Array.isArray(point)) return point;
    if ("fixing" in point) return lostAt.get(point.fixing) ?? point;
    const [old, heir] = [before, after].map((layout) => buildingsById(layout).get(point.building));
    const move = moves.get(point.building);
    if (!old || !move) return point;
    const at = move(toWorld(old.frame, point.at));
    return heir ? { ...point, at: roundPoint(toLocal(heir.frame, at)) } : roundPoint(at);
  }
  const wires = cell.wires.map((wire) => ({ ...wire, points: wire.points.map(settled) }));
  return { relinks: [...renamed], wires, lost: sortedById(lost) };
}
