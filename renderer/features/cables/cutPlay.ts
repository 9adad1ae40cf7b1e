import type { State } from "../../../shared/format/cell.ts";
import { boundsOfLine } from "../../../shared/geometry/planIndex.ts";
import { CablePlay } from "../../../shared/live/CablePlay.ts";
import type { LiveCable } from "../../../shared/live/cable.ts";
import { liveCablesOf } from "../../../shared/live/liveCables.ts";
import type { MeshData } from "../../../shared/mesh/meshBuilder.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { UV_BIAS } from "../../../shared/shader/layout.ts";
import { CABLE_REACH } from "../../../shared/stringing/cable.ts";
import type { PreviewCut } from "./cuts.ts";

/** These, and all that knots join to them. Such cables share a phase, so a mesh can only lose them together. */
function withTied(ids: readonly string[], { stringing }: BuiltCell): Set<string> {
  const stretches = stringing.routed.flat();
  const pairs = stretches.flatMap(({ id, knots = [] }) => knots.flatMap((knot) => (knot ? [[id, knot.host]] : [])));
  const found = new Set(ids);
  for (const id of found) for (const pair of pairs) if (pair.includes(id)) found.add(pair[0]).add(pair[1]);
  return found;
}

/** The cut cables and those tied to them, as a game would have them. Undefined if an edit has taken them all away. */
export function cutPlayOf(built: BuiltCell, state: State, cuts: readonly PreviewCut[]): CablePlay | undefined {
  if (cuts.length === 0) return undefined;
  const ids = withTied(
    cuts.map(({ cable }) => cable),
    built,
  );
  const cables = [...built.stringing.squares.map(({ cables }) => cables), ...built.stringing.routed].flatMap((some) =>
    some.filter(({ id }) => ids.has(id)),
  );
  if (cables.length === 0) return undefined;
  // The brackets stay in the editor's own mesh.
  const play = new CablePlay({ ...liveCablesOf(built, cables), brackets: [] }, state);
  for (const { cable, along, time } of cuts) {
    play.advance(time);
    if (play.has(cable)) play.cut(play.cable(cable), along);
  }
  return play;
}

/** A mesh without the triangles of some cables. Their phase marks them, and their place tells apart two of one phase. */
export function meshWithout<Mesh extends MeshData>(mesh: Mesh, { source, state }: CablePlay): Mesh {
  const { positions, uv1, indices } = mesh;
  const places = new Map<number, LiveCable[]>();
  for (const cable of source.cables) places.set(cable.look >>> 16, [...(places.get(cable.look >>> 16) ?? []), cable]);
  const isCut = (vertex: number): boolean | undefined =>
    places.get(uv1[2 * vertex] + UV_BIAS + 4096 * ((uv1[2 * vertex + 1] + UV_BIAS) & 15))?.some((cable) => {
      const { a, b } = cable.shapeIn(state).curve;
      const { minX, minZ, maxX, maxZ } = boundsOfLine(a, b);
      const [x, z] = [positions[3 * vertex], positions[3 * vertex + 2]];
      return Math.max(minX - x, x - maxX, minZ - z, z - maxZ) < CABLE_REACH;
    });
  const kept = indices.filter((_, i) => !isCut(indices[i - (i % 3)]));
  return kept.length === indices.length ? mesh : { ...mesh, indices: kept };
}
