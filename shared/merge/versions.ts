import { applyEdits, findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import type { z } from "zod";
import { coerce } from "../format/coerce.ts";
import { setKeysAside, treeOf } from "../format/rewriteFile.ts";
import { jsonSchemaOf } from "../format/schemaTree.ts";
import { NEWEST_VERSION, type Version } from "../format/versions.ts";
import { dormantUses } from "../format/versionUses.ts";
import type { Written } from "./entries.ts";

export const statedVersion = ({ node }: Written): number => Number(findNodeAtLocation(node, ["version"])?.value);

export function withVersion(text: string, version: Version): string {
  const node = findNodeAtLocation(treeOf(text) as Node, ["version"]);
  return node ? applyEdits(text, [{ offset: node.offset, length: node.length, content: String(version) }]) : text;
}

/** The same meaning in the newest version, so that one side's raising it wakes no key of the other's. */
export function raised(side: Written, schema: z.ZodType): Written {
  if (statedVersion(side) === NEWEST_VERSION) return side;
  const dormant = dormantUses(schema, coerce(getNodeValue(side.node), jsonSchemaOf(schema)));
  const paths = dormant.filter(({ isOptional }) => isOptional).map(({ path }) => path);
  const text = withVersion(setKeysAside(side.text, side.node, paths), NEWEST_VERSION);
  return { text, node: treeOf(text) as Node };
}
