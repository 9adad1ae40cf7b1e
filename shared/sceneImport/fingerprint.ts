import { combine, hashText } from "../geometry/hash.ts";
import type { Model } from "../models/model.ts";
import { memoize } from "../util/memo.ts";

const hashOfData = memoize(({ buffer, byteOffset, byteLength }: ArrayBufferView): string => {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let [first, second] = [0x811c9dc5, byteLength];
  for (let i = 0; i < bytes.length; i++) {
    first = Math.imul(first ^ bytes[i], 0x01000193);
    second = Math.imul(second ^ (second >>> 15), 0x2c1b3c6d) + bytes[i];
  }
  return `${first}:${second}`;
});

/** The same for two models that are the same, whether or not their file shares the mesh between them. */
export function fingerprint({ surfaces, empties }: Model): string {
  // Blender numbers the names of copied empties, so names are left out.
  const content = [surfaces, empties.map(({ kind, at }) => [kind, at])];
  const text = JSON.stringify(content, (_, value) => (ArrayBuffer.isView(value) ? hashOfData(value) : value));
  const words = [hashText(text), [...text].reduce((hash, letter) => combine(hash, letter.charCodeAt(0)), 0)];
  return words.map((word) => word.toString(16).padStart(8, "0")).join("");
}
