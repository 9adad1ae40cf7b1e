import { readFile, stat } from "node:fs/promises";
import { PNG } from "pngjs";
import { type HeightImage, sampleImage } from "../shared/layout/heightImage.ts";
import { causeOf, onFile } from "./fileError.ts";

const MOST_PIXELS_A_SIDE = 4_097;
const MOST_BYTES = 128 * 2 ** 20;
const SIGNATURE_AND_HEADER = "89504e470d0a1a0a0000000d49484452";

/** The decoder blackens the shade that this chunk makes transparent, and a height has no use for it. */
function withoutTransparency(bytes: Buffer): Buffer {
  for (let at = 8, end = 0; at + 8 <= bytes.length; at = end) {
    end = at + 12 + bytes.readUInt32BE(at);
    if (bytes.toString("latin1", at + 4, at + 8) === "tRNS")
      return Buffer.concat([bytes.subarray(0, at), bytes.subarray(end)]);
  }
  return bytes;
}

function pixelsOf(bytes: Buffer, isDeep: boolean): ArrayLike<number> {
  try {
    return PNG.sync.read(withoutTransparency(bytes), { skipRescale: isDeep }).data;
  } catch (error) {
    throw new Error(`it is a damaged PNG image (${causeOf(error)})`);
  }
}

/** In shades of one colour the channels rise and fall together. A low digit falls far where the next one rises. */
function holdsDigits(data: ArrayLike<number>, white: number): boolean {
  const isOpposed = (i: number, j: number): boolean => {
    const [red, green, blue] = [data[i] - data[j], data[i + 1] - data[j + 1], data[i + 2] - data[j + 2]];
    const [fall, rise] = [-Math.min(red, green, blue), Math.max(red, green, blue)];
    return Math.min(fall, rise) > 0 && Math.max(fall, rise) > white / 8;
  };
  for (let i = 4; i < data.length; i += 4) if (isOpposed(i, i - 4) || isOpposed(i, 0)) return true;
  return false;
}

function decode(bytes: Buffer): HeightImage {
  if (bytes.length < 33 || bytes.toString("hex", 0, 16) !== SIGNATURE_AND_HEADER)
    throw new Error("it is not a PNG image");
  const [width, height, isDeep] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20), bytes[24] === 16];
  if (Math.min(width, height) < 2 || Math.max(width, height) > MOST_PIXELS_A_SIDE) {
    throw new Error(`it is ${width} x ${height} pixels, and each side must be from 2 to ${MOST_PIXELS_A_SIDE}`);
  }
  const white = isDeep ? 0xffff : 0xff;
  const data = pixelsOf(bytes, isDeep);
  if (holdsDigits(data, white)) {
    throw new Error(
      "its red, green and blue differ, as they do when they are the digits of one height; save it as a grey PNG of 16 bits",
    );
  }
  return sampleImage(width, height, (x, y) => {
    const red = (y * width + x) * 4;
    return (data[red] + data[red + 1] + data[red + 2]) / (3 * white);
  });
}

/** Reads a PNG of up to 16 bits. A tint counts as the mean of its red, green and blue. */
export const readHeightImage = (path: string): Promise<HeightImage> =>
  onFile(path, "read", async () => {
    if ((await stat(path)).size > MOST_BYTES) throw new Error(`it is over the limit of ${MOST_BYTES / 2 ** 20} MB`);
    return decode(await readFile(path));
  });
