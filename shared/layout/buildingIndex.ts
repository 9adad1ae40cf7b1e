import { type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { differences } from "../util/differences.ts";
import type { PlacedBuilding } from "./placeBuilding.ts";

const MOST_AMENDED = 32;

/**
 * Finds things that belong to buildings, such as their boxes. One that follows another shares its tree, and indexes
 * only the few buildings that differ.
 */
export class BuildingIndex<Item extends PlanBounds> {
  private readonly buildings: readonly PlacedBuilding[];
  private readonly itemsOf: (building: PlacedBuilding) => readonly Item[];
  private readonly base: { buildings: readonly PlacedBuilding[]; tree?: PlanIndex<Item> };
  private readonly amendment: { gone: Set<Item>; extra: PlanIndex<Item> } | undefined;
  private listed: Item[] | undefined;

  constructor(
    buildings: readonly PlacedBuilding[],
    itemsOf: (building: PlacedBuilding) => readonly Item[],
    previous?: BuildingIndex<Item>,
  ) {
    this.buildings = buildings;
    this.itemsOf = itemsOf;
    this.base = { buildings };
    if (!previous?.base.tree) return;
    const { removed, added } = differences(previous.base.buildings, buildings);
    if (removed.length + added.length > MOST_AMENDED) return;
    this.base = previous.base;
    this.amendment = { gone: new Set(removed.flatMap(itemsOf)), extra: new PlanIndex(added.flatMap(itemsOf)) };
  }

  /** In the order of the buildings. */
  get items(): readonly Item[] {
    this.listed ??= this.buildings.flatMap(this.itemsOf);
    return this.listed;
  }

  /** The items whose bounds come within `reach` of these, in no particular order. */
  near(bounds: PlanBounds, reach = 0): Item[] {
    const { base, amendment } = this;
    base.tree ??= new PlanIndex(this.items);
    const found = base.tree.near(bounds, reach);
    if (!amendment) return found;
    return found.filter((item) => !amendment.gone.has(item)).concat(amendment.extra.near(bounds, reach));
  }
}
