import { expect, test } from "vitest";
import { combine, hashText, mix32, roll } from "./hash.ts";

test("hashText is FNV-1a, by its published values", () => {
  expect(["", "a", "foobar"].map(hashText)).toEqual([0x811c9dc5, 0xe40c292c, 0xbf9cf968]);
});

test("the hashes are what the manual's 64-bit recipe gives", () => {
  const MASK = 0xffffffffn;
  const mix = (value) => {
    let h = value & MASK;
    h = ((h ^ (h >> 16n)) * 0x7feb352dn) & MASK;
    h = ((h ^ (h >> 15n)) * 0x846ca68bn) & MASK;
    return h ^ (h >> 16n);
  };
  for (const a of [0, 1, -1, 7, 0x7fffffff, 0xdeadbeef]) {
    expect(BigInt(mix32(a))).toBe(mix(BigInt(a)));
    expect(BigInt(combine(a, 0xfffffff0))).toBe(mix(mix(BigInt(a)) + 0xfffffff0n + 0x9e3779b9n));
  }
});

test("rolls are spread evenly", () => {
  const tenths = Array(10).fill(0);
  for (let i = 0; i < 100_000; i++) tenths[Math.floor(roll(i, 2) * 10)]++;
  for (const count of tenths) expect(Math.abs(count - 10_000)).toBeLessThan(400);
});
