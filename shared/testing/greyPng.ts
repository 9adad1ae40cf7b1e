import { PNG } from "pngjs";

/** A greyscale PNG of 8 or 16 bits. */
export function greyPng(width, height, bitDepth, valueAt) {
  const Samples = bitDepth === 16 ? Uint16Array : Uint8Array;
  const samples = Samples.from({ length: width * height }, (_, i) => valueAt(i % width, Math.floor(i / width)));
  const options = { bitDepth, colorType: 0, inputColorType: 0, inputHasAlpha: false };
  return PNG.sync.write({ width, height, data: Buffer.from(samples.buffer) }, options);
}
