import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import type { z } from "zod";
import { coerce } from "../format/coerce.ts";
import { PROJECT_SCHEMAS } from "../format/jsonSchemas.ts";
import { type JsonPath, stepsByIds } from "../format/jsonValues.ts";
import type { Step } from "../format/problem.ts";
import { treeOf } from "../format/rewriteFile.ts";
import { jsonSchemaOf } from "../format/schemaTree.ts";
import { lineAndColumn, parseSyntax } from "../format/syntax.ts";
import { FIRST_VERSION, NEWEST_VERSION } from "../format/versions.ts";
import { versionOf, withoutDormant } from "../format/versionUses.ts";
import { mergeSpace, type Sides } from "./comments.ts";
import type { Written } from "./entries.ts";
import { type Clash, mergeValues, type Side } from "./mergeValues.ts";
import { raised, statedVersion, withVersion } from "./versions.ts";

/** The base is empty if both sides added the file, and absent if nobody knows it. */
export type Texts = Sides<string> & Record<Side, string>;

export interface Merge {
  clashes: Clash[];
  /** The merged file, with each clash settled for the side that is given for its index. */
  textWith(sideOf: (index: number) => Side): string;
}

/** One side is not a file that can be merged. */
export class UnmergeableError extends Error {
  readonly side: Side;
  readonly place: { line: number; column: number };

  constructor(side: Side, text: string, offset: number, message: string) {
    super(message);
    this.side = side;
    this.place = lineAndColumn(text, offset);
  }
}

const withLineFeeds = (text: string): string => text.replaceAll("\r\n", "\n");

function parseSide(side: Side, given: string): Written {
  const text = withLineFeeds(given);
  const syntax = parseSyntax(text);
  if ("fault" in syntax) throw new UnmergeableError(side, text, syntax.fault.offset, syntax.fault.message);
  const written = { text, node: syntax.tree };
  if (syntax.tree.type !== "object") throw new UnmergeableError(side, text, 0, "expected an object in { }");
  if (statedVersion(written) > NEWEST_VERSION)
    throw new UnmergeableError(side, text, 0, "it is from a newer Spanwright");
  return written;
}

/** Where branches have crossed, git makes up a base, which may have markers of its own. */
function parseBase(given = ""): Written | undefined {
  const text = withLineFeeds(given);
  const syntax = parseSyntax(text);
  return "tree" in syntax && syntax.tree.type === "object" ? { text, node: syntax.tree } : undefined;
}

/** Git hands over files with names of its own, so the kind is told from the keys. */
function schemaOf(tree: Node): z.ZodType {
  const { cell, recipe, wiring, spanwright } = PROJECT_SCHEMAS;
  const has = (key: string): boolean => findNodeAtLocation(tree, [key]) !== undefined;
  return has("buildings") ? cell : has("parts") ? recipe : has("styles") ? wiring : spanwright;
}

const readLoosely = (node: Node, schema: z.ZodType): unknown => coerce(getNodeValue(node), jsonSchemaOf(schema));

/** For each error in a file, the thing with an id that it is in, or else the outermost key. */
function faultyThings(node: Node, schema: z.ZodType): string[] {
  const value = withoutDormant(schema, readLoosely(node, schema));
  return (schema.safeParse(value).error?.issues ?? []).map(({ path }) => {
    const steps = stepsByIds(value, path as JsonPath);
    return JSON.stringify(steps.slice(0, Math.max(1, steps.findLastIndex((step) => typeof step === "object") + 1)));
  });
}

/** Merges two versions of any file of a project. It has our side's line ends, and each part keeps its layout. */
export function mergeFile(texts: Texts): Merge {
  const given = [parseBase(texts.base), parseSide("ours", texts.ours), parseSide("theirs", texts.theirs)];
  const schema = schemaOf(given[1]?.node as Node);
  const stated = given.map((side) => side && statedVersion(side));
  const isMixed = stated.includes(FIRST_VERSION) && stated.slice(1).includes(NEWEST_VERSION);
  const [base, ours, theirs] = given.map((side) => (side && isMixed ? raised(side, schema) : side));
  const hasBase = base !== undefined || texts.base?.trim() === "";
  const around = (cut: (side: Written) => string): Sides<string> => ({
    base: base && cut(base),
    ours: ours && cut(ours),
    theirs: theirs && cut(theirs),
  });
  const head = mergeSpace(around(({ text, node }) => text.slice(0, node.offset)));
  const tail = mergeSpace(around(({ text, node }) => text.slice(node.offset + node.length)));

  const indivisible = new Set<string>();
  const isIndivisible = (path: readonly Step[]): boolean => indivisible.has(JSON.stringify(path));
  function run(sideOf: (index: number) => Side): { text: string; clashes: Clash[] } {
    const clashes: Clash[] = [];
    const choose = (clash: Clash): Side => sideOf(clashes.push(clash) - 1);
    const place = { base, ours, theirs, path: [], schema: jsonSchemaOf(schema), hasBase };
    return { text: head + mergeValues(place, { choose, isIndivisible }).text + tail, clashes };
  }

  // Two edits that are each right can be wrong together, such as a longer rope and a lower limit. That is a clash too.
  const first = run(() => "ours");
  const faults = faultyThings(treeOf(first.text) as Node, schema);
  const known = new Set(
    faults.length > 0 ? [ours, theirs].flatMap((side) => faultyThings(side?.node as Node, schema)) : [],
  );
  for (const thing of faults) if (!known.has(thing)) indivisible.add(thing);
  const { clashes } = indivisible.size > 0 ? run(() => "ours") : first;

  function textWith(sideOf: (index: number) => Side): string {
    let { text } = run(sideOf);
    // One side has lowered the version, and the other may not need it any more.
    if (isMixed && stated[0] === NEWEST_VERSION)
      text = withVersion(text, versionOf(schema, readLoosely(treeOf(text) as Node, schema)));
    return texts.ours.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  }
  return { clashes, textWith };
}
