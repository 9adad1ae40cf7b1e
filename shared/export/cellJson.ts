import { STATES } from "../format/cell.ts";
import { printOnOneLine } from "../format/printJson.ts";
import { round, roundPoint, type Vec3 } from "../geometry/vector.ts";
import { findFixing } from "../layout/layout.ts";
import { type Box, type Fixing, mountOf } from "../layout/placeBuilding.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { cullMargin, styleUniforms, wireUniforms } from "../shader/uniforms.ts";
import type { CableShape } from "../shapes/shapeCable.ts";
import type { WireShape } from "../shapes/wire.ts";
import { indexById, sortedById } from "../util/ids.ts";
import { artFileOf, type CellArt, cellGlowLights, hungCounts } from "./cellArt.ts";
import { exportVersionOf } from "./exportVersion.ts";
import { harbourJson } from "./harbourJson.ts";
import { describeNearBrackets } from "./nearBrackets.ts";
import { wireNodeNames } from "./nodeNames.ts";
import { describeOtherStyles } from "./otherStyles.ts";

export interface ExportOptions {
  /** Adds the points of every cable and wire to the JSON. */
  points?: boolean;
  /** The .glb has only standard materials. */
  plain?: boolean;
}

const rounded = (points: readonly Vec3[]): Vec3[] => points.map((point) => roundPoint(point));

export function describeBox({ id, at, size, yaw, slopes, local }: Box): object {
  const centre = roundPoint([at[0], at[1] + size[1] / 2, at[2]]);
  const { shape, axis } = local.source;
  const roof = slopes.length > 0 && { shape, axis: shape === "gable" ? (axis === "z" ? "z" : "x") : undefined };
  return { id, centre, size: roundPoint(size), yaw: round(yaw, 6), ...roof };
}

function describeFixing(fixing: Fixing, withMount: boolean): object {
  const { id, kind, at } = fixing;
  return { id, kind, at: roundPoint(at), mount: withMount ? roundPoint(mountOf(fixing)) : undefined };
}

function describeShape({ form, curve, pieces }: CableShape, options: ExportOptions): object {
  return {
    form,
    sag: pieces[0].role === "hang" ? round(curve.sag, 6) : undefined,
    pieces: options.points ? pieces.map(({ role, points }) => ({ role, points: rounded(points) })) : undefined,
  };
}

function describeCables({ stringing, shapes }: BuiltCell, options: ExportOptions, art?: CellArt): object[] {
  const described: object[] = [];
  const hung = hungCounts(art);
  for (const [index, { id, kind, from, to, choice, isTied, run, line, style }] of stringing.cables.entries()) {
    const states: Record<string, object> = {};
    for (const state of STATES) states[state] = describeShape(shapes(state)[index], options);
    described.push({
      id,
      kind,
      run,
      poleLine: line?.id,
      from: from.id,
      to: to.id,
      style: style?.id,
      pinned: choice ? true : isTied,
      hung: hung.get(id) ?? 0,
      states,
    });
  }
  return described;
}

function describeWire({ wire, stretches }: WireShape, node: string, options: ExportOptions): object {
  const strand = (_: unknown, index: number): Vec3[] => rounded(stretches.flatMap(({ strands }) => strands[index]));
  const points = options.points && {
    master: rounded(stretches.flatMap(({ master }) => master)),
    strands: Array.from({ length: wire.subSplines }, strand),
  };
  // A game may switch on a wire that starts off, so every wire gets the uniforms of one that pulses.
  return { id: wire.id, name: wire.name, node, on: wire.pulse, uniforms: wireUniforms({ pulse: true }), ...points };
}

export function describeWires({ wires }: BuiltCell, options: ExportOptions = {}): object[] {
  const nodes = wireNodeNames(wires);
  return wires.map((wire, index) => describeWire(wire, nodes[index], options));
}

/** The ends of runs and stays that are no building's fixings. */
function looseEndsOf({ stringing, layout }: BuiltCell): Fixing[] {
  const ends = stringing.routed.flat().flatMap(({ from, to }) => [from, to]);
  return sortedById([...indexById(ends).values()].filter(({ id }) => !findFixing(layout, id)));
}

/** One entry a line: small enough for a game to parse quickly, and still readable in a diff. */
export function printLines(data: Record<string, unknown>): string {
  const print = (value: unknown): string =>
    Array.isArray(value) && typeof value[0] === "object"
      ? `[\n${value.map((entry) => `    ${JSON.stringify(entry)}`).join(",\n")}\n  ]`
      : printOnOneLine(value);
  const lines = Object.entries(data).flatMap(([key, value]) =>
    value === undefined ? [] : `  "${key}": ${key === "art" ? JSON.stringify(value) : print(value)}`,
  );
  return `{\n${lines.join(",\n")}\n}\n`;
}

/** The text of `<id>.cell.json`. */
export function cellJson(built: BuiltCell, options: ExportOptions = {}, art?: CellArt): string {
  const { cell, layout, style } = built;
  const uniforms = styleUniforms(style);
  return printLines({
    // A released runtime would put its shader on a plain mesh.
    version: options.plain ? 2 : exportVersionOf(built),
    plain: options.plain || undefined,
    id: cell.id,
    name: cell.name,
    mess: cell.mess,
    seed: cell.seed,
    state: cell.state,
    origin: layout.origin,
    style,
    uniforms,
    cullMargin: round(cullMargin(uniforms)),
    otherStyles: built.otherStyles().length > 0 ? describeOtherStyles(built) : undefined,
    boxes: layout.boxes.items.map(describeBox),
    fixings: [...layout.fixings, ...looseEndsOf(built)].map((fixing) =>
      describeFixing(fixing, layout.meshes !== undefined),
    ),
    cables: describeCables(built, options, art),
    liveEnds: STATES.flatMap((state) =>
      built.liveEnds(state).map((end) => ({ state, ...end, at: roundPoint(end.at) })),
    ),
    glows: cellGlowLights(built, art),
    nearBrackets: options.plain ? undefined : describeNearBrackets(built),
    wires: describeWires(built, options),
    ...harbourJson(built),
    art: art && !options.plain ? artFileOf(built, art) : undefined,
  });
}
