import type { Layout } from "../../../shared/layout/layout.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { legsNear } from "../../../shared/layout/streets.ts";
import { containsInPlan, outlinesOf } from "../../../shared/layout/zones.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { memoizeLast } from "../../../shared/util/memoizeLast.ts";
import { selectedGroup, selectedThings } from "../../editor/state/group.ts";
import type { Selected } from "../../editor/state/view.ts";
import { findCable } from "../cables/index.ts";

/** Metres from the kerb within which a fixing makes its building one of a street's. */
const FRONTAGE = 8;

/** The selected buildings, those along a selected street or in a selected zone, and those at a selected cable's ends. */
export const buildingsMeant = memoizeLast((built: BuiltCell, selection: readonly Selected[]): string[] => {
  if (selection.length === 0) return [];
  const { layout } = built;
  const { buildings, streets } = selectedGroup(selection);
  const cables = selection.flatMap((item) => (item.kind === "cable" && findCable(item, built)?.cable) || []);
  const named = new Set([...buildings, ...cables.flatMap(({ from, to }) => [from.owner.id, to.owner.id])]);
  const outlines = outlinesOf(selectedThings(built, selection).zones);
  const isOnStreet = ({ fixings }: PlacedBuilding): boolean =>
    streets.length > 0 &&
    fixings.some(({ at }) => legsNear(layout.streets, at, FRONTAGE).some(({ street }) => streets.includes(street.id)));
  const isInZone = ({ frame }: PlacedBuilding): boolean =>
    outlines.some((outline) => containsInPlan(outline, frame.at));
  return layout.buildings
    .filter((each) => named.has(each.id) || isInZone(each) || isOnStreet(each))
    .map(({ id }) => id);
});

const setOf = memoize((ids: readonly string[]) => new Set(ids));

export const areFrozen = ({ cell: { frozen } }: BuiltCell, ids: readonly string[]): boolean =>
  frozen !== undefined && ids.length > 0 && ids.every((id) => setOf(frozen).has(id));

const idsIn = memoize(({ buildings }: Layout) => buildings.map(({ id }) => id));

export const everyBuilding = ({ layout }: BuiltCell): string[] => idsIn(layout);
