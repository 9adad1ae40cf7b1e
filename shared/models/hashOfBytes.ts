import { memoize } from "../util/memo.ts";

/** Two 32-bit hashes, as text. */
export const hashOfBytes = memoize(({ buffer, byteOffset, byteLength }: ArrayBufferView): string => {
  const bytes = new Uint8Array(buffer, byteOffset, byteLength);
  let [first, second] = [0x811c9dc5, byteLength];
  for (let i = 0; i < bytes.length; i++) {
    first = Math.imul(first ^ bytes[i], 0x01000193);
    second = Math.imul(second ^ (second >>> 15), 0x2c1b3c6d) + bytes[i];
  }
  return `${first}:${second}`;
});
