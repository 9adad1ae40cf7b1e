import { lstat } from "node:fs/promises";
import { basename, dirname, join, resolve } from "node:path";
import { confine, isInside } from "./confine.ts";

/** What a file manager can show of a project's path: a link itself and not its target, or else the nearest folder. */
export async function placeToShow(folder: string, path: string): Promise<string> {
  const wanted = resolve(folder, path);
  if (!isInside(folder, wanted)) throw new Error("it leads outside its folder");
  if (wanted === resolve(folder)) return wanted;
  try {
    const place = join(await confine(folder, dirname(wanted)), basename(wanted));
    await lstat(place);
    return place;
  } catch {
    return placeToShow(folder, dirname(wanted));
  }
}
