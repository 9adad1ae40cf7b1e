import type { Street } from "../format/cell.ts";
import { hashText } from "../geometry/hash.ts";
import { type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { centreLines, simplified } from "../geometry/skeleton.ts";
import { add, length2, round, type Vec2 } from "../geometry/vector.ts";
import { MeshSurfaces, type PlacedMesh } from "../obstacles/meshSurfaces.ts";
import { ROAD_WORD, wordsOf } from "../util/nameWords.ts";
import type { Layout } from "./layout.ts";
import type { Box } from "./placeBuilding.ts";
import { type RoadMask, roadMaskOf } from "./roadMask.ts";
import { legsNear } from "./streets.ts";

/** Metres. */
const [NARROWEST, WIDEST, SHORTEST] = [2, 40, 8];
const TOLERANCE = 0.6;
/** The share of its width that a street may stray from the middle, so that it does not swerve at every drive. */
const STRAY = 0.17;
/** The cosine of the sharpest turn that a street takes through a junction. */
const STRAIGHT_ON = 0.8;

/** Samples of a mask, in order. */
type Line = number[];

const gapBetween = (p: Vec2, q: Vec2): number => length2(p[0] - q[0], p[1] - q[1]);
const lengthOf = (line: Line, { placeOf }: RoadMask): number =>
  line.reduce((sum, sample, i) => (i > 0 ? sum + gapBetween(placeOf(sample), placeOf(line[i - 1])) : 0), 0);

/** Without the twigs that thinning leaves toward a road's corners, and the stubs inside a junction. */
function pruned(lines: Line[], mask: RoadMask): Line[] {
  return lines.filter((line) => {
    const room = Math.max(mask.room[line[0]], mask.room[line[line.length - 1]]);
    return lengthOf(line, mask) > 1.6 * room;
  });
}

/** Joins lines end to end wherever only two meet, or one goes straight on into another. */
function chained(given: Line[], mask: RoadMask): Line[] {
  const { placeOf, room } = mask;
  const ends = given.flatMap((line) =>
    [line, line.toReversed()].map((from) => {
      const [at, inside] = [placeOf(from[0]), placeOf(from[Math.min(from.length - 1, 24)])];
      const size = gapBetween(at, inside) || 1;
      return { line, sample: from[0], at, way: [(at[0] - inside[0]) / size, (at[1] - inside[1]) / size] };
    }),
  );
  const pairs = ends.flatMap((p, i) => {
    const near = ends.filter((q) => q !== p && gapBetween(p.at, q.at) <= 1.6 * room[p.sample]);
    return near
      .map((q) => ({ from: i, to: ends.indexOf(q), straightness: -(p.way[0] * q.way[0] + p.way[1] * q.way[1]) }))
      .filter(({ straightness }) => near.length === 1 || straightness > STRAIGHT_ON);
  });
  const partners = new Map<number, number>();
  for (const { from, to } of pairs.sort((p, q) => q.straightness - p.straightness)) {
    if (!partners.has(from) && !partners.has(to)) partners.set(from, to).set(to, from);
  }
  const used = new Set<Line>();
  const starts = [...ends.keys()].sort((p, q) => Number(partners.has(p)) - Number(partners.has(q)));
  return starts.flatMap((start) => {
    const chain: Line = [];
    // A line's two ends are numbered 2n and 2n + 1.
    for (
      let end: number | undefined = start;
      end !== undefined && !used.has(ends[end].line);
      end = partners.get(end ^ 1)
    ) {
      used.add(ends[end].line);
      chain.push(...(end % 2 === 0 ? ends[end].line : ends[end].line.toReversed()));
    }
    return chain.length > 0 ? [chain] : [];
  });
}

/** Ground that is named as a road is paving that houses stand on, and has streets somewhere on it. */
const isPaved = ({ use, part }: PlacedMesh<Box>): boolean =>
  use === "road" ||
  (use === "ground" &&
    [part.owner.source.name, part.local.source.name].some((name) =>
      wordsOf(name ?? "")
        .split(" ")
        .some((word) => ROAD_WORD.test(word)),
    ));

const housesOn = ({ buildings }: Layout, paving: MeshSurfaces<Box>): PlanBounds[] =>
  buildings.filter(
    ({ kind, frame: { at } }) => kind === "building" && paving.cast(add(at, [0, 1, 0]), add(at, [0, -1, 0])),
  );

export const hasRoads = ({ meshes }: Layout): boolean => meshes?.items.some(isPaved) ?? false;

/** Streets along the middle of a level's roads, wherever the cell has none yet. */
export function traceRoads(layout: Layout): Street[] {
  const roads = layout.meshes?.items.filter(isPaved) ?? [];
  if (roads.length === 0) return [];
  const mask = roadMaskOf(roads, housesOn(layout, new MeshSurfaces(new PlanIndex(roads))));
  const lines = centreLines(
    Uint8Array.from(mask.room, (room) => Number(room > 0)),
    mask.columns,
  );
  const hasStreet = (sample: number): boolean => {
    const [x, z] = mask.placeOf(sample);
    return legsNear(layout.streets, [x, 0, z], 0).length > 0;
  };
  return chained(pruned(lines, mask), mask)
    .filter((line) => lengthOf(line, mask) >= SHORTEST && line.filter(hasStreet).length < line.length / 2)
    .flatMap((line) => {
      const rooms = line.map((sample) => mask.room[sample]).sort((p, q) => p - q);
      const width = Math.ceil(4 * rooms[rooms.length >> 1]) / 2;
      const points = simplified(line.map(mask.placeOf), Math.max(TOLERANCE, STRAY * width)).map(
        ([x, z]): Vec2 => [round(x, 2), round(z, 2)],
      );
      return width < NARROWEST || width > WIDEST
        ? []
        : [{ id: `road-${hashText(points.join()).toString(36)}`, points, width }];
    });
}
