// Every random choice in a cell comes from these 32-bit hashes. They are part of the file format:
// changing one changes the cables of every saved project. See docs/stringing.md.

/** Chris Wellons's public-domain "lowbias32" integer mixer. */
export function mix32(value: number): number {
  let h = value ^ (value >>> 16);
  h = Math.imul(h, 0x7feb352d);
  h ^= h >>> 15;
  h = Math.imul(h, 0x846ca68b);
  return (h ^ (h >>> 16)) >>> 0;
}

export function combine(a: number, b: number): number {
  return mix32((mix32(a) + b + 0x9e3779b9) | 0);
}

/** FNV-1a over the text's code points. */
export function hashText(text: string): number {
  let h = 0x811c9dc5;
  for (let i = 0; i < text.length; i++) {
    const point = text.codePointAt(i) ?? 0;
    if (point > 0xffff) i++;
    h = Math.imul(h ^ point, 0x01000193);
  }
  return h >>> 0;
}

/** The `index`th number in [0, 1) that belongs to a hash. */
export function roll(hash: number, index: number): number {
  return combine(hash, index) / 2 ** 32;
}

export function rollBetween(hash: number, index: number, least: number, most: number): number {
  return least + (most - least) * roll(hash, index);
}
