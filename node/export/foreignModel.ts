import { existsSync } from "node:fs";
import { readFile, realpath } from "node:fs/promises";
import { join } from "node:path";
import { fileNameKey } from "../../shared/util/ids.ts";

const keyOf = (path: string): Promise<string | undefined> => realpath(path).then(fileNameKey, () => undefined);

/** A damaged file, or a pointer of Git LFS, is no model and may be replaced. */
async function isMadeElsewhere(path: string): Promise<boolean> {
  const bytes = await readFile(path).catch(() => undefined);
  return bytes?.toString("latin1", 0, 4) === "glTF" && !bytes.includes('"generator":"Spanwright');
}

/**
 * Says why a cell's .glb must not be written, if a model of the user's has its name. An imported cell is named after
 * its `scene`, so an export into the level's own folder would replace the level.
 */
export async function whyNotReplace(out: string, id: string, scene?: string): Promise<string | undefined> {
  const path = join(out, `${id}.glb`);
  const key = await keyOf(path);
  if (key === undefined) return undefined;
  const refusal = (what: string): string => `${path}: not replaced, since it is ${what}; export to another folder`;
  if (scene !== undefined && key === (await keyOf(scene))) return refusal("the scene that the cell was imported from");
  // With its JSON beside it, it is an export that some optimizer has rewritten.
  if (existsSync(join(out, `${id}.cell.json`)) || !(await isMadeElsewhere(path))) return undefined;
  return refusal("a model that Spanwright did not export");
}
