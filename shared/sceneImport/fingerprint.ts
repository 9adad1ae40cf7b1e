import { combine, hashText } from "../geometry/hash.ts";
import { hashOfBytes } from "../models/hashOfBytes.ts";
import type { Model } from "../models/model.ts";

/** Cells remember fingerprints, so what models have gained since is left out of them. */
const NOT_COUNTED = ["name", "key"];

/** Sixteen hexadecimal digits. */
export function digestOfText(text: string): string {
  const words = [hashText(text), [...text].reduce((hash, letter) => combine(hash, letter.charCodeAt(0)), 0)];
  return words.map((word) => word.toString(16).padStart(8, "0")).join("");
}

/** The same for two models that are the same, whether or not their file shares the mesh between them. */
export function fingerprint({ surfaces, empties }: Model): string {
  // Blender numbers the names of copied empties, so names are left out.
  const content = [surfaces, empties.map(({ kind, at }) => [kind, at])];
  const counted = (key: string, value: unknown): unknown =>
    NOT_COUNTED.includes(key) ? undefined : ArrayBuffer.isView(value) ? hashOfBytes(value) : value;
  return digestOfText(JSON.stringify(content, counted));
}
