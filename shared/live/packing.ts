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

/** zlib's checksum, which the library writes but never checks. */
function adler32(bytes: Uint8Array): number {
  let [low, high] = [1, 0];
  for (let i = 0; i < bytes.length; i++) {
    low = (low + bytes[i]) % 65521;
    high = (high + low) % 65521;
  }
  return high * 65536 + low;
}

/** `name` is what an error calls the table. */
export function unpack(packed: Packed, name = "a table of numbers"): ArrayBuffer {
  try {
    const deflated = strToU8(atob(packed.zlib), true);
    const bytes = unzlibSync(deflated);
    const checksum = new DataView(deflated.slice(-4).buffer).getUint32(0);
    if (bytes.length !== 4 * packed.count || adler32(bytes) !== checksum) throw new Error("wrong size or checksum");
    return bytes.slice().buffer;
  } catch (cause) {
    throw new Error(`${name} is damaged; export it again`, { cause });
  }
}
