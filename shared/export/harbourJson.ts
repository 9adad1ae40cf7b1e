import type { Terrain } from "../format/terrain.ts";
import { round, roundPoint } from "../geometry/vector.ts";
import type { HarbourData, Prop } from "../harbour/data.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { harbourOf } from "../pipeline/harbourOf.ts";
import { memoize } from "../util/memo.ts";
import { nodeNames } from "./nodeNames.ts";

/** By building id: the node of each that floats or dents. These are in the .glb whether other buildings are or not. */
export const propNodes = memoize((built: BuiltCell): ReadonlyMap<string, string> => {
  const { floaters, dentables } = harbourOf(built);
  const ids = [...new Set([...floaters, ...dentables].map(({ id }) => id))].sort();
  return new Map(nodeNames("prop", ids).map((node, index) => [ids[index], node]));
});

/** The harbour's keys of a `.cell.json`. An empty list is left out. */
export function harbourJson(built: BuiltCell): Partial<HarbourData> & { ground?: Terrain } {
  const { seas, floaters, winches, dentables, moorings } = harbourOf(built);
  const withNode = <Given extends Prop>(prop: Given): Given => ({ ...prop, node: propNodes(built).get(prop.id) });
  const data: HarbourData = {
    seas,
    floaters: floaters.map(withNode),
    winches: winches.map((winch) => ({
      ...winch,
      at: roundPoint(winch.at),
      mass: round(winch.mass, 6),
      stiffness: round(winch.stiffness),
      damping: round(winch.damping),
    })),
    dentables: dentables.map(withNode),
    moorings: moorings.map((wire) => ({ ...wire, points: wire.points.map((point) => roundPoint(point)) })),
  };
  const lists = Object.fromEntries(Object.entries(data).filter(([, list]) => list.length > 0));
  // Loads and balls must land on the terrain.
  return winches.length + dentables.length > 0 ? { ...lists, ground: built.cell.ground } : lists;
}
