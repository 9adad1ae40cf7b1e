import { applyEdits, findNodeAtLocation, getNodeValue, type Node, parseTree } from "jsonc-parser";
import type { z } from "zod";
import { coerce } from "./coerce.ts";
import { idOf, type JsonPath, stepsByIds, valueAt, withValueAt } from "./jsonValues.ts";
import { patchText, sameValue } from "./patchText.ts";
import { jsonSchemaOf } from "./schemaTree.ts";
import { FIRST_VERSION } from "./versions.ts";
import { dormantUses, versionOf } from "./versionUses.ts";

export const treeOf = (text: string): Node | undefined => parseTree(text, [], { allowTrailingComma: true });

/** Turns each of these keys into one that starts with "x-", which no version reads. */
export function setKeysAside(text: string, tree: Node, paths: readonly JsonPath[]): string {
  const edits = paths.flatMap((path) => {
    const key = findNodeAtLocation(tree, path)?.parent?.children?.[0];
    if (!key) return [];
    let name = `x-${key.value}`;
    while (findNodeAtLocation(tree, path.with(-1, name))) name = `x-${name}`;
    return [{ offset: key.offset, length: key.length, content: JSON.stringify(name) }];
  });
  return applyEdits(text, edits);
}

/** Whether a dormant key's value is now in the document, as it is after the fix that raises the version. */
function isTakenUp(awake: unknown, now: unknown): boolean {
  const ids = new Set<unknown>(Array.isArray(awake) ? awake.flatMap((item) => idOf(item) ?? []) : []);
  return sameValue(awake, now) || (Array.isArray(now) && now.some((item) => ids.has(idOf(item))));
}

/**
 * Rewrites a file that reads as `before` so that it reads as `after`, with the version that `after` needs. Raising the
 * version would wake keys that the designer has never seen act, so those are set aside.
 */
export function rewriteFile(schema: z.ZodType, text: string, before: object | undefined, after: object): string {
  const tree = treeOf(text);
  const stated = Number(tree && findNodeAtLocation(tree, ["version"])?.value);
  const version = versionOf(schema, after);
  let known = { ...before, version: stated };
  if (!tree || stated !== FIRST_VERSION || version === FIRST_VERSION) {
    return patchText(text, known, { ...after, version }, tree);
  }

  const written = coerce(getNodeValue(tree), jsonSchemaOf(schema));
  const dormant = dormantUses(schema, written);
  const awake = dormant.length > 0 ? schema.safeParse(written).data : undefined;
  const unwanted: JsonPath[] = [];
  for (const { path } of dormant) {
    const value = valueAt(awake, path);
    if (awake && isTakenUp(value, valueAt(after, stepsByIds(written, path)))) known = withValueAt(known, path, value);
    else unwanted.push(path);
  }
  return patchText(setKeysAside(text, tree, unwanted), known, { ...after, version });
}
