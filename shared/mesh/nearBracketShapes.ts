// The built-in brackets as they are drawn near the camera. Lengths are in the bracket's size unless they say otherwise.
import type { Bracket, Style } from "../format/style.ts";
import { roll, rollBetween } from "../geometry/hash.ts";
import { addScaled, mix, scale, type Vec3 } from "../geometry/vector.ts";
import { times } from "../util/times.ts";
import { addBlock } from "./block.ts";
import { axesOf, IRON, IRON_BEND, IRON_FOOT, type Place } from "./bracketShapes.ts";
import { linearColor } from "./color.ts";
import type { MeshBuilder } from "./meshBuilder.ts";
import { addTube, addTurned, type Profile, stationAt } from "./tube.ts";

type Finish = [color: Vec3, roughness: number];
/** Out of the surface, up it and across it. */
type Offset = [number, number, number];

const METAL: Finish = [IRON, 0.5];
const STEEL: Finish = [linearColor("#9a9ea6"), 0.35];
const COPPER: Finish = [linearColor("#c27a3e"), 0.35];
const RUBBER: Finish = [linearColor("#1a1a1d"), 0.7];
const WARNING: Finish = [linearColor("#e8b416"), 0.6];

// biome-ignore format: one profile a line
const PROFILES = {
  bell: [[-0.46, 0, 0.2], [-0.5, 0.26, 0.3], [-0.61, 0.33, 0.6], [-0.58, 0.385], [-0.44, 0.355], [-0.39, 0.31, 0.5],
    [-0.36, 0.35, 0.8], [-0.3, 0.35], [-0.16, 0.27], [-0.08, 0.235, 0.7], [0, 0.215, 0.5], [0.08, 0.23, 0.7],
    [0.14, 0.265], [0.22, 0.25], [0.3, 0.165], [0.34, 0]],
  rose: [[0, 0.8, 0.5], [0.1, 0.8, 0.8], [0.18, 0.68], [0.24, 0.46, 0.7], [0.4, 0.34, 0.7]],
  finial: [[0.5, 0.33, 0.7], [0.62, 0.5], [0.82, 0.6], [1.02, 0.54], [1.18, 0.33], [1.24, 0]],
  washer: [[0, 0.16, 0.7], [0.07, 0.15], [0.1, 0.07]],
  bolt: [[0, 0.055], [0.05, 0.055], [0.07, 0.035], [0.075, 0]],
  nut: [[0, 0.24], [0.11, 0.24], [0.13, 0.2], [0.131, 0]],
  boot: [[-0.12, 0.17], [-0.06, 0.2], [0, 0.17, 0.5], [0.06, 0.2], [0.15, 0.15], [0.2, 0]],
  pipe: [[0, 1], [1, 1]],
  growth: [[0, 1.14, 0.45], [0.07, 0.92, 0.6], [0.16, 0.72, 0.8], [0.32, 0.62], [0.6, 0.54], [0.8, 0.4], [0.95, 0.2], [1.03, 0]],
  boil: [[-0.6, 0.8], [0, 1], [0.5, 0.86], [0.86, 0.5], [1, 0]],
} satisfies Record<string, Profile>;

/** Points of a curve that passes through the given ones. */
function smoothed(points: Vec3[], steps: number): Vec3[] {
  const at = (i: number): Vec3 => points[Math.max(0, Math.min(points.length - 1, i))];
  return times((points.length - 1) * steps + 1, (step) => {
    const [i, t] = [Math.floor(step / steps), (step % steps) / steps];
    const weights = [-t * (1 - t) ** 2, 2 - 5 * t * t + 3 * t ** 3, t + 4 * t * t - 3 * t ** 3, -t * t * (1 - t)];
    return weights.reduce<Vec3>((sum, weight, k) => addScaled(sum, at(i - 1 + k), weight / 2), [0, 0, 0]);
  });
}

/** Builds one bracket. A vertex's jerk stands for its roughness. */
class Bench {
  readonly place: Place;
  readonly isOnWall: boolean;
  readonly own: Vec3;
  readonly cable: Finish;
  /** Of the cable's loose end. */
  readonly radius: number;
  private readonly mesh: MeshBuilder;
  private readonly axes: Vec3[];

  constructor(mesh: MeshBuilder, place: Place, style: Style) {
    [this.mesh, this.place, this.own, this.axes] = [mesh, place, mesh.color, axesOf(place)];
    this.isOnWall = place.out[1] <= 0;
    this.cable = [linearColor(style.color), style.roughness];
    this.radius = Math.min(0.75 * (style.radius / place.size), 0.14);
  }

  /** Beside the point that is `share` of the way from the root to the cable's end. */
  point(share: number, offset: Offset = [0, 0, 0]): Vec3 {
    const { root, at, size } = this.place;
    return this.axes.reduce((sum, axis, i) => addScaled(sum, axis, offset[i] * size), mix(root, at, share));
  }

  paint([color, roughness]: Finish): this {
    this.mesh.color = color;
    this.mesh.motion = { along: 0, sway: 0, jerk: roughness };
    return this;
  }

  turned(from: Vec3, to: Vec3, profile: Profile, sides: number, width = 1): this {
    addTurned(this.mesh, from, to, profile, width * this.place.size, sides);
    return this;
  }

  /** A turned shape whose axis is one size long. */
  stud(from: Vec3, profile: Profile, sides: number, way = this.place.out): this {
    return this.turned(from, addScaled(from, way, this.place.size), profile, sides);
  }

  block(back: Vec3, size: Offset, bevel = 0): this {
    addBlock(this.mesh, back, this.axes, scale(size, this.place.size), bevel * this.place.size);
    return this;
  }

  /** `radius` takes the share of the way along. */
  tube(points: Vec3[], radius: (share: number) => number, sides = 6): this {
    const { mesh, place } = this;
    const last = points.length - 1;
    const line = points.map((at, i) => stationAt(at, radius(i / last) * place.size, mesh.motion));
    addTube(mesh, line, sides);
    return this;
  }
}

const UP: Vec3 = [0, 1, 0];

function insulator(bench: Bench): void {
  const { root, at, size } = bench.place;
  const { radius } = bench;
  const below = (by: number): Vec3 => addScaled(at, UP, -by * size);
  bench.paint([bench.own, 0.18]).stud(at, PROFILES.bell, 16, UP);
  const binding = times(25, (i): Vec3 => {
    const [angle, rise] = [(i * Math.PI) / 6, 0.005 * (i - 12)];
    return addScaled(at, [0.235 * Math.cos(angle), rise, 0.235 * Math.sin(angle)], size);
  });
  bench.paint(COPPER).tube(binding, () => 0.03, 4);
  bench.paint(METAL);
  if (!bench.isOnWall) {
    bench.turned(root, below(0.3), PROFILES.pipe, 8, 0.075).stud(root, PROFILES.washer, 8);
    return;
  }
  const foot = bench.point(0, [0, -IRON_FOOT, 0]);
  const bend = [mix(foot, below(IRON_BEND), 0.85), bench.point(1, [-0.02, 0.06 - IRON_BEND, 0]), below(0.45)];
  bench
    .tube([foot, ...smoothed(bend, 2)], () => 0.075, 8)
    .stud(bench.point(0, [0.06, -IRON_FOOT, 0]), PROFILES.washer, 8);
  bench.block(foot, [0.08, 0.86, 0.3], 0.02).paint(STEEL);
  for (const rise of [-0.3, 0.3]) bench.stud(bench.point(0, [0.075, rise - IRON_FOOT, 0]), PROFILES.bolt, 6);
  const entry = (out: number): Vec3 => bench.point(0, [out, -0.8, 0.85]);
  const loop = [
    bench.point(1, [0, 0, 0.2]),
    bench.point(1, [0.1, -0.2, 0.5]),
    bench.point(1, [0.12, -1, 0.68]),
    bench.point(0.7, [0.08, -1.5, 0.8]),
    bench.point(0.3, [0.1, -1.2, 0.85]),
    entry(0),
  ];
  bench.paint(bench.cable).tube(smoothed(loop, 3), () => radius);
  bench.paint([bench.own, 0.18]).stud(entry(0), PROFILES.washer, 8);
}

/** Metres from a wall to a cable's end, on most fixings. */
export const USUAL_GAP = 0.15;

function knob(bench: Bench): void {
  const { root, at, size } = bench.place;
  const { radius } = bench;
  bench.paint([bench.own, 0.6]).stud(root, PROFILES.rose, 12).stud(at, PROFILES.finial, 12);
  bench.turned(root, bench.point(1, [0.55, 0, 0]), PROFILES.pipe, 12, 0.34);
  // Three and a half turns, which end on their way down. They take a share of the peg, so none is inside the wall.
  const wound = Math.min(1, (6.65 * radius * size) / USUAL_GAP);
  const round = 0.34 + 0.8 * radius;
  const turns = times(29, (i) => {
    const angle = (i * Math.PI) / 4;
    return bench.point(1 - (wound * i) / 28, [0.3, round * Math.sin(angle), round * Math.cos(angle)]);
  });
  bench.paint(bench.cable).tube(turns, () => radius, 5);
  if (!bench.isOnWall) return;
  const tail = [0, 1, 2.2, 3.6].map((down, i) => bench.point(1 - wound, [0.3 + 0.08 * i * i, -down, 0.06 * i - round]));
  const swelling = [1, 1, 1, 1, 1, 1, 1, 1, 1.1, 2.3, 1.1, 1.5, 0];
  bench.tube(smoothed(tail, 4), (share) => radius * swelling[Math.round(12 * share)]);
}

function box(bench: Bench): void {
  const { root, at } = bench.place;
  const face = (up: number, across: number): Vec3 => bench.point(0, [0.5, up, across]);
  bench.paint([scale(bench.own, 0.7), 0.5]).block(root, [0.41, 1.24, 0.98]);
  bench.paint([bench.own, 0.4]).block(bench.point(0, [0.34, 0, 0]), [0.16, 1.32, 1.06], 0.06);
  bench.paint(METAL).block(root, [0.08, 1.7, 0.3], 0.015);
  bench.paint(WARNING).block(face(0.43, 0), [0.01, 0.13, 0.42]).paint(STEEL);
  for (const up of [-0.5, 0.5]) for (const across of [-0.38, 0.38]) bench.stud(face(up, across), PROFILES.bolt, 6);
  bench.stud(face(0, 0), PROFILES.nut, 6);
  bench.paint(RUBBER).turned(root, at, PROFILES.pipe, 10, 0.16).stud(at, PROFILES.boot, 10);
  if (!bench.isOnWall) return;
  const gland = bench.point(0, [0.22, -0.62, -0.26]);
  const loop = [
    at,
    bench.point(1, [0.2, -0.45, 0.16]),
    bench.point(1, [0.26, -1.3, 0.2]),
    bench.point(0.6, [0.2, -1.85, 0]),
    bench.point(0.1, [0.2, -1.45, -0.22]),
    gland,
  ];
  bench.paint(bench.cable).tube(smoothed(loop, 3), () => bench.radius);
  bench.paint(STEEL).turned(gland, bench.point(0, [0.22, -1.82, -0.26]), PROFILES.nut, 6, 0.72);
}

const VEINS = 7;

function growth(bench: Bench): void {
  const { root } = bench.place;
  const tip = bench.point(1, [0.5, 0, 0]);
  bench.paint([bench.own, 0.3]).turned(root, tip, PROFILES.growth, 14);
  // On a post there is no wall for veins to creep over.
  if (!bench.isOnWall) return;
  for (let vein = 0; vein < VEINS; vein++) {
    const start = (2 * Math.PI * (vein + 0.6 * roll(vein, 0))) / VEINS;
    const reach = rollBetween(vein, 1, 1.35, 1.9);
    const bend = rollBetween(vein, 2, -0.2, 0.2);
    const pointAt = (share: number, out: number, round: number, turn: number): Vec3 =>
      bench.point(share, [out, round * Math.sin(start + turn), round * Math.cos(start + turn)]);
    const path = [
      pointAt(0.75, 0.37, 0.3, 0),
      pointAt(0.35, 0.17, 0.6, 0),
      pointAt(0.05, 0.06, 1.02, bend),
      pointAt(0, 0, (1 + reach) / 2, bend / 2),
      pointAt(0, -0.12, reach, -bend / 2),
    ];
    bench.paint([scale(bench.own, rollBetween(vein, 3, 0.6, 1.1)), 0.3]);
    bench.tube(smoothed(path, 2), (share) => 0.14 * (1 - share ** 2), 5);
    const [boil, width] = [pointAt(0.1, 0.05, 0.78, 0.45), rollBetween(vein, 4, 0.1, 0.22)];
    bench.paint([mix(bench.own, bench.cable[0], 0.7), 0.2]);
    bench.turned(boil, addScaled(boil, bench.place.out, width * bench.place.size), PROFILES.boil, 9, width);
  }
}

const SHAPES: Record<Exclude<Bracket["kind"], "model">, (bench: Bench) => void> = { insulator, knob, box, growth };

/** A model is its own detail, and a style with no bracket has only a plain knob. */
export const hasNearBrackets = ({ bracket }: Pick<Style, "bracket">): boolean =>
  bracket !== undefined && bracket.kind !== "model";

export function addNearBracket(mesh: MeshBuilder, place: Omit<Place, "size">, style: Style): void {
  const { bracket } = style;
  if (!bracket || bracket.kind === "model") return;
  mesh.color = linearColor(bracket.color);
  SHAPES[bracket.kind](new Bench(mesh, { ...place, size: bracket.size }, style));
}
