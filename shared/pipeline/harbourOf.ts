import type { Winch } from "../format/harbour.ts";
import { holderOf } from "../format/links.ts";
import { toWorld } from "../geometry/frame.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { HarbourData, Mooring, Prop } from "../harbour/data.ts";
import { seaAt } from "../harbour/sea.ts";
import { springOf } from "../harbour/winch.ts";
import { buildingsById, type Layout } from "../layout/layout.ts";
import type { PlacedBuilding } from "../layout/placeBuilding.ts";
import type { WireShape } from "../shapes/wire.ts";
import { sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import type { BuiltCell } from "./builtCell.ts";

/** The harbour draws these, since they move or change shape. */
export const isHarbourProp = ({ source }: PlacedBuilding): boolean => Boolean(source.float ?? source.dent);

export const propOf = ({ id, frame: { at, yaw, scale = [1, 1, 1] } }: PlacedBuilding): Prop => ({ id, at, yaw, scale });

/** Undefined if the building that carried it is gone. */
export function winchTop({ building, at }: Winch, layout: Layout): Vec3 | undefined {
  if (building === undefined) return at;
  const carrier = buildingsById(layout).get(building);
  return carrier && toWorld(carrier.frame, at);
}

function mooringOf({ wire, anchors }: WireShape, afloat: ReadonlySet<string | undefined>): Mooring[] {
  const floaters = wire.points.map(holderOf).map((id) => (id !== undefined && afloat.has(id) ? id : null));
  const points = anchors.filter((at) => at !== undefined);
  return floaters.some(Boolean) && points.length === anchors.length ? [{ ...wire, points, floaters }] : [];
}

export const harbourOf = memoize(({ cell, layout, wires }: BuiltCell): HarbourData => {
  const seas = sortedById(cell.seas ?? []);
  const props = layout.buildings.filter(isHarbourProp);
  const floaters = props.flatMap((building) => {
    const { float, at } = building.source;
    const sea = seaAt(seas, at[0], at[2]);
    return float && sea ? [{ ...propOf(building), ...float, sea: sea.id }] : [];
  });
  const afloat = new Set(floaters.map(({ id }) => id));
  return {
    seas,
    floaters,
    winches: sortedById(cell.winches ?? []).flatMap((winch) => {
      const at = winchTop(winch, layout);
      return at ? [{ ...winch, at, ...springOf(winch, winch.length) }] : [];
    }),
    dentables: props.flatMap((building) =>
      building.source.dent ? [{ ...propOf(building), ...building.source.dent }] : [],
    ),
    moorings: afloat.size > 0 ? wires.flatMap((shape) => mooringOf(shape, afloat)) : [],
  };
});

const mooredIds = memoize((built: BuiltCell) => new Set(harbourOf(built).moorings.map(({ id }) => id)));

/** The wires that no floater moves. */
export const stillWires = (built: BuiltCell): WireShape[] =>
  built.wires.filter(({ wire }) => !mooredIds(built).has(wire.id));
