import { AXES, type Bounds, include, noBounds, sizeOf, unionOf } from "../geometry/bounds.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { GRID, type Voxel } from "./voxels.ts";

const MOST_PIECES = 64;
export const MOST_BOXES = 16;
/** Two boxes become one if that adds less than this share of the model's volume. */
const WORTH_A_BOX = 0.012;
const THINNEST = 0.02;

interface Piece {
  voxels: Voxel[];
  bounds: Bounds;
  /** How many cells of its box are empty. */
  air: number;
}

const volumeOf = (bounds: Bounds): number => sizeOf(bounds).reduce((all, side) => all * Math.max(side, THINNEST), 1);

function pieceOf(voxels: Voxel[]): Piece {
  const cells = voxels.reduce((all, { cell }) => include(all, cell), noBounds());
  const room = sizeOf(cells).reduce((all, side) => all * (side + 1), 1);
  return { voxels, bounds: unionOf(voxels), air: room - voxels.length };
}

/** Cuts where that saves most volume. No one cut saves any on an arch or a courtyard, so a change of section counts too. */
function split({ voxels, bounds }: Piece): Piece[] {
  let best = { cost: Number.POSITIVE_INFINITY, axis: 0, index: 0 };
  for (const axis of AXES) {
    const slices = Array.from({ length: GRID }, () => ({ ...noBounds(), count: 0 }));
    for (const voxel of voxels) {
      include(slices[voxel.cell[axis]], voxel.min, voxel.max);
      slices[voxel.cell[axis]].count++;
    }
    for (let index = 1; index < GRID; index++) {
      const halves = [unionOf(slices.slice(0, index)), unionOf(slices.slice(index))];
      if (halves.some(({ min }) => !Number.isFinite(min[0]))) continue;
      const change = Math.abs(slices[index].count - slices[index - 1].count) / voxels.length;
      const cost = (volumeOf(halves[0]) + volumeOf(halves[1])) / volumeOf(bounds) - change / 2;
      if (cost < best.cost) best = { cost, axis, index };
    }
  }
  return [true, false].map((low) => pieceOf(voxels.filter(({ cell }) => cell[best.axis] < best.index === low)));
}

function merged(pieces: Bounds[]): Bounds[] {
  const worth = WORTH_A_BOX * pieces.reduce((sum, piece) => sum + volumeOf(piece), 0);
  let boxes = pieces;
  while (boxes.length > 1) {
    const pairs = boxes.flatMap((a, i) =>
      boxes.slice(0, i).map((b) => ({ a, b, cost: volumeOf(unionOf([a, b])) - volumeOf(a) - volumeOf(b) })),
    );
    const { a, b, cost } = pairs.reduce((least, pair) => (pair.cost < least.cost ? pair : least));
    if (cost > worth && boxes.length <= MOST_BOXES) break;
    boxes = [...boxes.filter((box) => box !== a && box !== b), unionOf([a, b])];
  }
  return boxes;
}

function thickened(bounds: Bounds): Bounds {
  const lack = sizeOf(bounds).map((side) => Math.max(0, THINNEST - side) / 2);
  return {
    min: bounds.min.map((value, axis) => value - lack[axis]) as Vec3,
    max: bounds.max.map((value, axis) => value + lack[axis]) as Vec3,
  };
}

/** A few boxes, largest first, that hold every voxel of a model. */
export function collisionBoxes(voxels: Voxel[]): Bounds[] {
  let pieces = [pieceOf(voxels)];
  while (pieces.length < MOST_PIECES) {
    const worst = pieces.reduce((most, piece) => (piece.air > most.air ? piece : most));
    if (worst.air === 0) break;
    pieces = [...pieces.filter((piece) => piece !== worst), ...split(worst)];
  }
  return merged(pieces.map(({ bounds }) => bounds))
    .map(thickened)
    .sort((a, b) => volumeOf(b) - volumeOf(a));
}
