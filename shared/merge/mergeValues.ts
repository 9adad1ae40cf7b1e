import { getNodeValue } from "jsonc-parser";
import { sameValue } from "../format/patchText.ts";
import type { Step } from "../format/problem.ts";
import { branchFor, itemSchema, type JsonSchema } from "../format/schemaTree.ts";
import { joinContainer, type Slot } from "../format/slots.ts";
import { lostComments, mergeLineEnd, mergeSpace, type Sides, withComments } from "./comments.ts";
import { type Entries, entriesOf, isCollection, meaningOf, schemaOfKey, textOf, type Written } from "./entries.ts";
import { mergeOrder } from "./order.ts";

export type Side = "ours" | "theirs";

/** One value that the two sides want differently. A side that lacks it is undefined. */
export interface Clash extends Sides<unknown> {
  path: Step[];
}

export interface Merging {
  choose(clash: Clash): Side;
  /** Whether the value at a path must come whole from one side. */
  isIndivisible(path: readonly Step[]): boolean;
}

interface Place extends Sides<Written> {
  path: Step[];
  schema: JsonSchema;
  /** Without a common ancestor nothing tells an addition from a deletion, so every difference is a clash. */
  hasBase: boolean;
}

interface Merged {
  /** Undefined if the value is left out. */
  text?: string;
  /** Comments that were written inside a value which has been replaced. */
  strays?: string[];
}

function mapSides<From, To>({ base, ours, theirs }: Sides<From>, map: (side: From) => To | undefined): Sides<To> {
  return { base: base && map(base), ours: ours && map(ours), theirs: theirs && map(theirs) };
}

const present = <Value>({ base, ours, theirs }: Sides<Value>): Value[] =>
  [base, ours, theirs].filter((side) => side !== undefined);

function mergeWhole(place: Place, merging: Merging): Merged {
  const { path, schema, hasBase } = place;
  const [base, ours, theirs] = [place.base, place.ours, place.theirs].map((side) => meaningOf(side, schema));
  const texts = mapSides(place, textOf);
  const taking = (text?: string): Merged => ({ text, strays: text === undefined ? [] : lostComments(texts, text) });
  if (sameValue(ours, theirs) || (hasBase && sameValue(base, theirs))) return taking(texts.ours);
  if (hasBase && sameValue(base, ours)) return taking(texts.theirs);
  return { text: texts[merging.choose({ path, base, ours, theirs })] };
}

/** The brackets come from a side that has entries, since an emptied list has lost its layout. */
function joinEntries(sides: Sides<Entries>, slots: Slot[]): string {
  const containers = mapSides(sides, ({ container }) => container);
  const isLaidOut = (text: string, count: number): boolean => count > 0 === slots.length > 0 || text.includes("/");
  const open = mergeLineEnd(mapSides(containers, (side) => side.open.slice(1)));
  const close = mergeSpace(
    mapSides(containers, (side) => (isLaidOut(side.close, side.slots.length) ? side.close.slice(0, -1) : undefined)),
  );
  const [first] = present({ ...containers, base: undefined });
  // In a list on one line, only the first entry has no space before it.
  const isTight = first.open[0] === "[" && present(containers).some((side) => side.slots[0]?.before === "");
  const spaced = slots.map((slot, i) =>
    isTight && /^ ?$/.test(slot.before) ? { ...slot, before: i ? " " : "" } : slot,
  );
  const trailingComma = first.trailingComma && slots.length > 0;
  return joinContainer(
    { open: first.open[0] + open, slots: spaced, trailingComma, close: close + first.close.at(-1) },
    "\n",
  );
}

function mergeEntries(place: Place, sides: Sides<Entries>, schema: JsonSchema | undefined, merging: Merging): Merged {
  const isList = present(place)[0].node.type === "array";
  // Two people who add one id have not edited one thing, so a key that only one of them gave it is a difference too.
  const hasBase = place.hasBase && (place.base !== undefined || typeof place.path.at(-1) !== "object");
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map((side) => [...(side?.byKey.keys() ?? [])]);
  const slots = mergeOrder(base, ours, theirs).flatMap((key): Slot[] => {
    const entries = mapSides(sides, ({ byKey }) => byKey.get(key));
    const inner = isList ? itemSchema(schema ?? {}, 0) : schemaOfKey(schema, key);
    const path = [...place.path, isList ? { id: key } : key];
    const values = mapSides(entries, ({ value }) => value);
    const { text, strays = [] } = mergeValues({ ...values, path, schema: inner, hasBase }, merging);
    if (text === undefined) return [];
    const part = (name: keyof Slot): Sides<string> => mapSides(entries, ({ slot }) => slot[name]);
    const before = withComments(mergeSpace(part("before")), strays);
    const body = mergeSpace(mapSides(entries, ({ label }) => label)) + text;
    return [{ before, body, beforeComma: mergeSpace(part("beforeComma")), after: mergeLineEnd(part("after")) }];
  });
  return slots.length === 0 && !(place.ours && place.theirs) ? {} : { text: joinEntries(sides, slots) };
}

/** Objects merge by key, lists of things by id, and sets by member. Anything else comes whole from one side. */
export function mergeValues(place: Place, merging: Merging): Merged {
  const { base, ours, theirs } = mapSides(place, textOf);
  if (ours === theirs || (place.hasBase && base === theirs)) return { text: ours };
  if (place.hasBase && base === ours) return { text: theirs };

  const written = present(place);
  const hasBoth = (place.ours && place.theirs) || isCollection(place.schema);
  if (!hasBoth || written.some(({ node }) => node.type !== written[0].node.type) || merging.isIndivisible(place.path))
    return mergeWhole(place, merging);
  // A point on a fixing and a point on a building are both objects, but their keys do not mix.
  const isUnion = written[0].node.children && (place.schema.anyOf ?? place.schema.oneOf);
  const branches = new Set(
    written.map(({ node }) => (isUnion ? branchFor(getNodeValue(node), place.schema) : place.schema)),
  );
  const [schema] = branches;
  const sides = mapSides(place, (side) => entriesOf(side, schema ?? {}));
  const isDivisible = branches.size === 1 && present(sides).length === written.length;
  return isDivisible ? mergeEntries(place, sides, schema, merging) : mergeWhole(place, merging);
}
