// The colours of the art in shared/testing/art.ts, under any light.

export const isGreen = (red, green, blue) => green > red + 70 && green > blue + 70;
export const isRed = (red, green, blue) => red > green + 50 && red > blue + 50;
export const isBlue = (red, green, blue) => blue > red + 90 && blue > green + 60;
export const isYellow = (red, green, blue) => red > blue + 70 && green > blue + 55 && red > green && red < 1.45 * green;

/** The places of the pixels that pass a test, as x, y pairs. */
export function findPixels({ data, width }, passes) {
  const found = [];
  for (let i = 0; i < data.length / 4; i++)
    if (passes(data[4 * i], data[4 * i + 1], data[4 * i + 2])) found.push([i % width, Math.floor(i / width)]);
  return found;
}

export const countPixels = (picture, passes) => findPixels(picture, passes).length;
