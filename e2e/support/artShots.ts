// One cable with the designer's art on it, and what any runtime's pictures of it must show.
import { join } from "node:path";
import { styleSchema } from "../../shared/format/style.ts";
import { ART, writeArt } from "../../shared/testing/art.ts";
import { facingWalls } from "../../shared/testing/build.ts";
import { differingPixels, expect, writeProject } from "./editor.ts";
import { countPixels, findPixels, isBlue, isGreen, isRed, isYellow } from "./pixels.ts";

const PIN = { id: "pin", from: "a/wall/hook", to: "b/wall/hook", sag: 0.02, fate: "break" };
const SIGN = { id: "sign", model: ART.sign, along: 0.3, size: 0.6 };
const THICK = { radius: 0.05, sides: 8, sway: 0, color: "#ff0000" };
const STYLES = [
  {
    id: "lamps",
    radius: 0.02,
    color: "#ff0000",
    sway: 0.6,
    shadows: true,
    hangers: [{ kind: "model", model: ART.lamp, every: 1.5, size: 0.6 }],
  },
  { id: "tape", ...THICK, texture: ART.stripes, normalMap: ART.ribs, textureLength: 0.5 },
  { id: "rope", ...THICK, body: "rope", bracket: { kind: "insulator", size: 0.3, color: "#00ff00" } },
  { id: "chain", ...THICK, body: "chain" },
];

/** A project with a cell for each style. Its lamps are green, and its cables red. */
export function writeArtTown(scratch) {
  const { cells, ...walls } = facingWalls(12, 6, { mess: 0, cables: [PIN] });
  const cellOf = ({ id }) => ({
    ...cells[0],
    id,
    style: id,
    cables: [id === "lamps" ? { ...PIN, hangers: [SIGN] } : PIN],
  });
  const project = { ...walls, styles: STYLES.map((style) => styleSchema.parse(style)), cells: STYLES.map(cellOf) };
  return writeArt(writeProject(join(scratch, "town"), project), [0, 1, 0]);
}

const WIDE = { eye: [6, 3.5, 6.5], target: [6, 3.5, 0] };
/** The picture is 270 pixels and 75 degrees high, so from here a metre of the cable is 176 pixels. */
const CLOSE = { eye: [6, 5.76, 1], target: [6, 5.76, 0] };

/** `fileOf` gives what a runtime loads a cell from. */
export const shotsOf = (fileOf) => [
  ...["tape", "chain", "rope"].map((id) => ({ name: id, cell: fileOf(id), ...CLOSE })),
  { name: "bracket", eye: [0.2, 5.75, 1], target: [0.2, 5.75, 0] },
  { name: "lamps", cell: fileOf("lamps"), ...WIDE },
  { name: "swayed", set: { play_time: 1.3 } },
  { name: "unpowered", set: { powered: false } },
  { name: "broken", set: { powered: true, state: "broken", reduced_flashing: true } },
];

/** These follow the others, in a live cell. */
export const LIVE_SHOTS = [
  { name: "whole", set: { state: "taut" } },
  { name: "cut", cut: 0.6 },
  { name: "falling", set: { play_time: 1.9 } },
  { name: "down", set: { play_time: 5 } },
  { name: "mended", mend: true, set: { play_time: 1.3 } },
];

/** How many times a test turns true along the picture's middle row. */
function bandsAlong({ data, width, height }, passes) {
  const row = Array.from({ length: width }, (_, x) =>
    passes(...data.subarray(4 * ((height >> 1) * width + x)).subarray(0, 3)),
  );
  return row.filter((is, x) => is && !row[x - 1]).length;
}

export const meanHeightOf = (picture, passes) => {
  const found = findPixels(picture, passes);
  return found.reduce((sum, [, y]) => sum + y, 0) / found.length;
};

export function expectArtIn(picture, { hasSign = true } = {}) {
  const [lamps, swayed, broken] = ["lamps", "swayed", "broken"].map(picture);
  expect(countPixels(lamps, isGreen), "lamps glow").toBeGreaterThan(150);
  if (hasSign) expect(countPixels(lamps, isBlue), "the sign has its texture").toBeGreaterThan(100);
  expect(differingPixels(lamps, swayed), "they sway").toBeGreaterThan(400);
  expect(countPixels(picture("unpowered"), isGreen), "without power they are dark").toBe(0);
  expect(meanHeightOf(broken, isGreen), "they stay on the tail").toBeGreaterThan(meanHeightOf(lamps, isGreen) + 30);

  // The picture is 2.7 m of cable, with two yellow bands to each half metre.
  expect(Math.abs(bandsAlong(picture("tape"), isYellow) - 11.5)).toBeLessThan(2);
  // Three strands to a turn of half a metre.
  const rope = picture("rope");
  const brightest = Math.max(...findPixels(rope, isRed).map(([x, y]) => rope.data[4 * (y * rope.width + x)]));
  expect(Math.abs(bandsAlong(rope, (red) => red > 0.8 * brightest) - 17)).toBeLessThan(4);
  const tops = new Map(findPixels(rope, (red, green) => red > green + 8).sort((p, q) => q[1] - p[1]));
  const outline = Array.from({ length: 240 }, (_, x) => tops.get(120 + x));
  const steps = outline.filter((y, i) => i > 0 && y !== outline[i - 1]);
  expect(steps.length, "its outline is not a tube's").toBeGreaterThan(6);
  const loop = findPixels(picture("bracket"), isRed).filter(([, y]) => y > 135);
  expect(loop.length, "a near bracket has its drip loop").toBeGreaterThan(100);
  // A tube would have no holes, and would be 18 pixels thick.
  const rows = new Set(findPixels(picture("chain"), isRed).flatMap(([x, y]) => (Math.abs(x - 240) < 40 ? y : [])));
  expect(rows.size).toBeGreaterThan(20);
  expect(countPixels(picture("chain"), isRed)).toBeLessThan(0.9 * 480 * rows.size);
}

export function expectCutArtIn(picture) {
  const [whole, cut, falling, down, mended] = LIVE_SHOTS.map(({ name }) => meanHeightOf(picture(name), isGreen));
  expect(Math.abs(cut - whole), "a cut does not make them jump").toBeLessThan(8);
  expect(falling).toBeGreaterThan(cut + 10);
  expect(down).toBeGreaterThan(falling + 5);
  expect(mended).toBeCloseTo(whole, 1);
}
