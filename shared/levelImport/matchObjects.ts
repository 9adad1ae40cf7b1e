import type { SourceObject } from "../format/levelSource.ts";
import { sizeOf } from "../geometry/bounds.ts";
import { boundsOfPoint, PlanIndex } from "../geometry/planIndex.ts";
import { distance, scale } from "../geometry/vector.ts";
import { groupedBy } from "../util/groups.ts";
import { footOf } from "./levelObjects.ts";
import type { ShapedObject } from "./objectShape.ts";

/** Metres. */
const [SAME_PLACE, NUDGE] = [0.01, 1];

/**
 * What each object was at the last import, by its name now. Mesh and place come before name, since many exporters'
 * names are only an order. `growth` is the scale now over the scale then.
 */
export function matchObjects(
  former: readonly SourceObject[],
  objects: readonly ShapedObject[],
  growth: number,
): Map<string, SourceObject> {
  const matches = new Map<string, SourceObject>();
  const free = new Set(former);
  const waiting = (): ShapedObject[] => objects.filter(({ name }) => !matches.has(name));
  const match = ({ name }: ShapedObject, was: SourceObject | undefined): void => {
    if (was && !matches.has(name) && free.delete(was)) matches.set(name, was);
  };
  const places = new PlanIndex(
    former.flatMap((was) =>
      was.at ? [{ was, at: scale(was.at, growth), ...boundsOfPoint(scale(was.at, growth)) }] : [],
    ),
  );
  const isAlike = (object: ShapedObject, was: SourceObject): boolean => object.shape === was.shape;
  const isAsSolid = (object: ShapedObject, was: SourceObject): boolean =>
    was.chosen === true || (was.role === "ignored") === (object.role === "ignored");

  function byPlace(reachOf: (object: ShapedObject) => number, suits: typeof isAlike): void {
    const pairs = waiting().flatMap((object) =>
      places
        .near(boundsOfPoint(footOf(object)), reachOf(object))
        .filter(({ was }) => free.has(was) && suits(object, was))
        .map(({ was, at }) => ({ object, was, gap: distance(at, footOf(object)) }))
        .filter(({ gap }) => gap <= reachOf(object)),
    );
    // Levels of detail stand in one place, and only their names and roles tell them apart.
    const cost = ({ object, was, gap }: (typeof pairs)[number]): number =>
      gap + (SAME_PLACE / 10) * (Number(object.name !== was.name) + Number(object.role !== was.role));
    for (const { object, was } of pairs.sort((p, q) => cost(p) - cost(q))) match(object, was);
  }

  const named = new Map(former.map((was) => [was.name, was]));
  function byName(suits: typeof isAlike): void {
    for (const object of waiting()) {
      const was = named.get(object.name);
      if (was && suits(object, was)) match(object, was);
    }
  }

  byPlace(() => SAME_PLACE, isAlike);
  byPlace(
    () => NUDGE,
    (object, was) => isAlike(object, was) && isAsSolid(object, was),
  );
  byName(isAlike);
  byPlace(
    ({ bounds }) => Math.min(sizeOf(bounds)[0], sizeOf(bounds)[2], 16) / 4,
    (object, was) => object.role === was.role || (was.chosen === true && object.name === was.name),
  );
  // A shape that only one object has had, and only one has, was renamed and moved.
  const [then, now] = [groupedBy(former, ({ shape }) => shape), groupedBy(objects, ({ shape }) => shape)];
  for (const [shape, [object, ...twins]] of now) {
    if (twins.length === 0 && then.get(shape)?.length === 1) match(object, then.get(shape)?.[0]);
  }
  // Once a name has passed to another object, the scene's names are an order, and say nothing.
  if ([...matches].every(([name, was]) => name === was.name || !named.has(name))) byName(() => true);
  return matches;
}
