import { findById } from "./ids.ts";

/** `wanted`, or the first of `wanted-2`, `wanted-3` and so on that is not taken. */
export function freeId(wanted: string, taken: readonly { id: string }[], separator = "-"): string {
  let id = wanted;
  for (let n = 2; findById(taken, id); n++) id = `${wanted}${separator}${n}`;
  return id;
}
