import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { PNG } from "pngjs";
import { afterAll, expect, it } from "vitest";
import { terrainOfImage } from "../shared/layout/heightImage.ts";
import { greyPng } from "../shared/testing/greyPng.ts";
import { readHeightImage } from "./heightImage.ts";

const folder = mkdtempSync(join(tmpdir(), "spanwright-"));
afterAll(() => rmSync(folder, { recursive: true }));

function read(bytes) {
  writeFileSync(join(folder, "hill.png"), bytes);
  return readHeightImage(join(folder, "hill.png"));
}

it.each([8, 16])("keeps every step of a %i-bit image", async (bits) => {
  const white = 2 ** bits - 1;
  const image = await read(greyPng(3, 2, bits, (x, y) => (y === 0 ? x : white - x)));
  expect(terrainOfImage(image, { width: 20, centre: [100, 0], black: 0, white })).toEqual({
    origin: [90, -5],
    spacing: 10,
    heights: [
      [0, 1, 2],
      [white, white - 1, white - 2],
    ].map((row) => row.map((y) => expect.closeTo(y, 1))),
  });
});

it("thins a large image, from edge to edge", async () => {
  const { columns, rows, levels } = await read(greyPng(1025, 5, 16, (x) => Math.round((x / 1024) * 65535)));
  expect([columns, rows, levels[0], levels[256], levels[512]]).toEqual([513, 3, 0, expect.closeTo(0.5, 4), 1]);
});

it("names the file and the cause of a bad image", async () => {
  await expect(read("a poem")).rejects.toThrow("hill.png: cannot be read: it is not a PNG image");
  await expect(read(greyPng(1, 9, 8, () => 0))).rejects.toThrow("it is 1 x 9 pixels");
  await expect(read(greyPng(9, 9, 8, (x) => x).subarray(0, 45))).rejects.toThrow("it is a damaged PNG image");
});

function colourPng(colourAt) {
  const png = new PNG({ width: 64, height: 2 });
  for (let i = 0; i < 128; i++) png.data.set([...colourAt(i % 64), 255], i * 4);
  return PNG.sync.write(png);
}

it("refuses heights that are packed in colour, and reads a tinted image", async () => {
  await expect(read(colourPng((x) => [1, (x * 23) >> 8, (x * 23) & 255]))).rejects.toThrow("the digits of one height");
  expect((await read(colourPng((x) => [4 * x, 2 * x, 0]))).levels[63]).toBeCloseTo(126 / 255);
});

it("reads a grey that is marked as transparent like any other", async () => {
  const plain = Buffer.from(greyPng(3, 2, 8, (x) => 100 + x));
  // Its length, its name, the grey 101, and its checksum.
  const chunk = Buffer.from("0000000274524e53006500000000", "hex");
  expect(await read(Buffer.concat([plain.subarray(0, 33), chunk, plain.subarray(33)]))).toEqual(await read(plain));
});
