// The `nearBrackets` of a .cell.json and of a kit. Games rely on it: see docs/export.md.

import { z } from "zod";
import type { Style } from "../format/style.ts";
import { snapped } from "../geometry/vector.ts";
import { type Packed, pack } from "../live/packing.ts";
import { fixingsOf, seatsOf } from "../mesh/brackets.ts";
import { hasNearBrackets } from "../mesh/nearBracketShapes.ts";
import { type NearShape, type NearShapes, nearShapesOf, type Seats } from "../mesh/nearBrackets.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { memoize } from "../util/memo.ts";

type PackedShape = Record<keyof NearShape, Packed>;
export type PackedShapes = Record<keyof NearShapes, PackedShape>;
export type NearBracketsEntry = PackedShapes & { style: string; seats: Packed };

/** Each index is stored as the step from the last, since steps repeat and so deflate to almost nothing. */
const packShape = ({ vertices, indices }: NearShape): PackedShape => ({
  vertices: pack(vertices),
  indices: pack(indices.map((index, i) => index - (indices[i - 1] ?? 0))),
});

export const packedShapesOf = memoize((style: Style): PackedShapes => {
  const { wall, post } = nearShapesOf(style);
  return { wall: packShape(wall), post: packShape(post) };
});

/** For each style that has built-in brackets in the cell. */
export function seatsByStyle(built: BuiltCell): { style: Style; seats: Seats }[] {
  return [built.style, ...built.otherStyles()].filter(hasNearBrackets).flatMap((style) => {
    const fixings = fixingsOf(built.stringing.cables.filter((cable) => (cable.style ?? built.style).id === style.id));
    return fixings.size > 0 ? { style, seats: seatsOf(fixings, built.layout.origin) } : [];
  });
}

/** Seats keep a quarter of a millimetre, and so are the same bytes on every machine. */
const onGrid = (metres: number): number => snapped(metres, 4096);

export function describeNearBrackets(built: BuiltCell): NearBracketsEntry[] | undefined {
  const entries = seatsByStyle(built).map(({ style, seats }) => ({
    style: style.id,
    ...packedShapesOf(style),
    seats: pack(seats.map(onGrid)),
  }));
  return entries.length > 0 ? entries : undefined;
}

const table = z.object({ count: z.int(), zlib: z.string() });
const shape = z.object({
  vertices: table.describe("Floats, eleven to a vertex: offset, normal, colour, share of the gap, and roughness."),
  indices: table.describe("Integers, three to a triangle, each as the step from the one before."),
});

export const nearBracketsSchema = z.array(
  z.object({
    style: z.string(),
    wall: shape,
    post: shape,
    seats: table.describe("Floats from the origin, six to a bracket: its root, then the cable's end."),
  }),
);
