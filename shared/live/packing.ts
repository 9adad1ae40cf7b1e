import { strFromU8, strToU8, unzlibSync, zlibSync } from "fflate";

/** Numbers as an engine can take them without a loop: 32 bits each, little-endian, deflated, in base64. */
export interface Packed {
  count: number;
  zlib: string;
}

/** The library gives the same bytes everywhere, which the platform's own zlib does not promise. */
export function pack(numbers: Int32Array | Float32Array): Packed {
  const bytes = new Uint8Array(numbers.buffer, numbers.byteOffset, numbers.byteLength);
  return { count: numbers.length, zlib: btoa(strFromU8(zlibSync(bytes, { level: 5 }), true)) };
}

export function unpack({ count, zlib }: Packed): ArrayBuffer {
  const bytes = unzlibSync(strToU8(atob(zlib), true));
  if (bytes.length !== 4 * count) throw new Error("a table of numbers is damaged");
  return bytes.slice().buffer;
}
