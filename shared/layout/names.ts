import type { Building } from "../format/cell.ts";
import { poleStemOf } from "../format/links.ts";
import type { FixingKind, Recipe } from "../format/recipe.ts";
import { displayName, findById, indexById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import type { Layout } from "./layout.ts";
import type { PlacedBuilding } from "./placeBuilding.ts";

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

/** As people sort: "2" before "10". For what is shown, never for what is saved or picked. */
export const compareNames = (a: string, b: string): number => collator.compare(a, b);

/** Numbers the labels that occur more than once. */
export function toldApart(labels: readonly string[]): string[] {
  const [once, repeated] = [new Set<string>(), new Map<string, number>()];
  for (const label of labels) {
    if (once.has(label)) repeated.set(label, 0);
    once.add(label);
  }
  return labels.map((label) => {
    let number = repeated.get(label);
    if (number === undefined) return label;
    const numbered = (): string => (/\d$/.test(label) ? `${label} (${number})` : `${label} ${number}`);
    do number++;
    while (once.has(numbered()));
    repeated.set(label, number);
    return numbered();
  });
}

/** An id that the editor made up says less than the recipe's name. */
function plainName({ id, source, automatic, resolved }: PlacedBuilding, { streets, poleLines }: Layout): string {
  if (source.name) return source.name;
  const stem = poleStemOf(id);
  if (stem === undefined) return /-[0-9a-z]{6}$/.test(id) ? displayName(resolved.recipe) : id;
  const street =
    streets.items.find((leg) => `@${leg.street.id}` === stem)?.street ??
    poleLines.find(({ line }) => `@${line.id}` === stem)?.line;
  const [, right, number] = /(r?)(\d+)$/.exec(id) ?? [];
  const pole = `${automatic ? "" : "placed "}${right ? "right " : ""}pole ${Number(number) + 1}`;
  return `${street ? displayName(street) : stem.slice(1).replace(/-[0-9a-z]{6}$/, "")}, ${pole}`;
}

/** A different name for each building and pole, by id. */
export const buildingNames = memoize((layout: Layout): ReadonlyMap<string, string> => {
  const names = toldApart(layout.buildings.map((building) => plainName(building, layout)));
  return new Map(layout.buildings.map(({ id }, index) => [id, names[index]]));
});

/** Two poles of one street name it once. */
export function pairName(first: string, second: string): string {
  const street = /^.*, /.exec(first)?.[0] ?? "";
  return `${first} – ${second.startsWith(street) ? second.slice(street.length) : second}`;
}

const KIND_NAMES: Record<FixingKind, string> = { wallTop: "Wall top", service: "Service", insulator: "Insulator" };

/** Those that are switched off are counted too, so that deleting one renames no other. */
const fixingNames = memoize(({ resolved, fixings }: PlacedBuilding): ReadonlyMap<string, string> => {
  const all = indexById([...resolved.fixings, ...fixings.map(({ local }) => local)]);
  const counts = new Map<FixingKind, number>();
  return new Map(
    [...all.values()]
      .sort((a, b) => compareNames(a.id, b.id))
      .map(({ id, kind }) => {
        counts.set(kind, (counts.get(kind) ?? 0) + 1);
        return [id, `${KIND_NAMES[kind]} ${counts.get(kind)}`];
      }),
  );
});

/** Such as "Wall top 3". `localId` is `part/fixing`. */
export const fixingName = (owner: PlacedBuilding, localId: string): string =>
  fixingNames(owner).get(localId) ?? localId;

/** Gives new buildings names that go on from the cell's, "Mill 3" after "Mill 2", and that no later edit changes. */
export function withNumberedNames(added: readonly Building[], recipes: readonly Recipe[], layout: Layout): Building[] {
  const taken = new Set(buildingNames(layout).values());
  const last = new Map<string, number>();
  return added.map(({ id, ...building }) => {
    const stem = displayName(findById(recipes, building.recipe) ?? { id: building.recipe });
    let number = (last.get(stem) ?? 0) + 1;
    while (taken.has(`${stem} ${number}`)) number++;
    last.set(stem, number);
    return { id, name: `${stem} ${number}`, ...building };
  });
}
