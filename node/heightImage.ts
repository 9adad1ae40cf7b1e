import { readFile, stat } from "node:fs/promises";
import { PNG } from "pngjs";
import { type HeightImage, sampleImage } from "../shared/layout/heightImage.ts";
import { causeOf, onFile } from "./fileError.ts";

const MOST_PIXELS_A_SIDE = 4_097;
const MOST_BYTES = 128 * 2 ** 20;
const SIGNATURE_AND_HEADER = "89504e470d0a1a0a0000000d49484452";

function decode(bytes: Buffer): HeightImage {
  if (bytes.length < 33 || bytes.toString("hex", 0, 16) !== SIGNATURE_AND_HEADER)
    throw new Error("it is not a PNG image");
  const [width, height, isDeep] = [bytes.readUInt32BE(16), bytes.readUInt32BE(20), bytes[24] === 16];
  if (Math.min(width, height) < 2 || Math.max(width, height) > MOST_PIXELS_A_SIDE) {
    throw new Error(`it is ${width} x ${height} pixels, and each side must be from 2 to ${MOST_PIXELS_A_SIDE}`);
  }
  try {
    const { data } = PNG.sync.read(bytes, { skipRescale: isDeep });
    const white = 3 * (isDeep ? 0xffff : 0xff);
    return sampleImage(width, height, (x, y) => {
      const red = (y * width + x) * 4;
      return (data[red] + data[red + 1] + data[red + 2]) / white;
    });
  } catch (error) {
    throw new Error(`it is a damaged PNG image (${causeOf(error)})`);
  }
}

/** Reads a PNG of up to 16 bits. A colour counts as the mean of its red, green and blue. */
export const readHeightImage = (path: string): Promise<HeightImage> =>
  onFile(path, "read", async () => {
    if ((await stat(path)).size > MOST_BYTES) throw new Error(`it is over the limit of ${MOST_BYTES / 2 ** 20} MB`);
    return decode(await readFile(path));
  });
