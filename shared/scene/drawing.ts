import type { State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import { boundsOfLine } from "../geometry/planIndex.ts";
import { changesBetween } from "../level/changes.ts";
import type { Layout } from "../level/layout.ts";
import { cableMesh } from "../mesh/cableMesh.ts";
import type { MeshData } from "../mesh/meshBuilder.ts";
import { findLiveEnds, type LiveEnd } from "../shapes/liveEnds.ts";
import { type CableShape, shapeCable } from "../shapes/shapeCable.ts";
import { CABLE_REACH, type Cable } from "../stringing/cable.ts";
import { formIn } from "../stringing/states.ts";
import { cablesAreOverLimit } from "./meshLimit.ts";
import { onDemand, stage } from "./stage.ts";
import { type Tile, tiler } from "./tiles.ts";

/** What a cell's cables look like in each state. Each is worked out when it is first asked for. */
export interface Drawing {
  /** In the order of the cables. */
  shapes: (state: State) => CableShape[];
  /** Empty if it would be over the limit of triangles. */
  mesh: (state: State) => MeshData;
  /** The same as `mesh`, but in pieces where the cell is large. An edit replaces only the pieces near it. */
  tiles: (state: State) => { key: number; mesh: MeshData }[];
  /** The tips of a state's tails, in the order of the cables. */
  liveEnds: (state: State) => LiveEnd[];
  isOverLimit: () => boolean;
}

const MOST_CABLES_IN_ONE_PIECE = 1_500;
const TILE = 32;

/** Pinned and zoned cables are made anew for every scene. This gives back the old object where nothing differs. */
function recogniser(): (cables: readonly Cable[], layout: Layout) => readonly Cable[] {
  let last: { layout: Layout; known: Map<string, Cable> } | undefined;
  return (cables, layout) => {
    const changes = changesBetween(last?.layout, layout);
    const known = new Map<string, Cable>();
    const recognised = cables.map((cable) => {
      if (!cable.choice && !cable.state) return cable;
      const old = last?.known.get(cable.id);
      const isSame =
        old &&
        old.from === cable.from &&
        old.to === cable.to &&
        old.choice === cable.choice &&
        old.state === cable.state;
      const kept = isSame && !changes(boundsOfLine(cable.from.at, cable.to.at), CABLE_REACH) ? old : cable;
      known.set(cable.id, kept);
      return kept;
    });
    last = { layout, known };
    return recognised;
  };
}

function remembered<Key extends object, Value>(cache: WeakMap<Key, Value>, key: Key, compute: () => Value): Value {
  const value = cache.get(key) ?? compute();
  cache.set(key, value);
  return value;
}

/** Returns a function that draws cables, and keeps the shapes and tiles of those that it has seen before. */
export function drawer(): (cables: readonly Cable[], layout: Layout, style: Style) => Drawing {
  const recognise = recogniser();
  const tile = tiler((cable: Cable) => cable.from.at);
  const cachesFor = stage((_style: Style, _origin: string) =>
    onDemand((_: State) => ({
      shapes: new WeakMap<Cable, CableShape>(),
      meshes: new WeakMap<Tile<Cable>, MeshData>(),
    })),
  );

  return (given, layout, style) => {
    const isLarge = given.length > MOST_CABLES_IN_ONE_PIECE;
    const cables = isLarge ? recognise(given, layout) : given;
    const caches = cachesFor(style, layout.origin.join());
    const shapesOf = (some: readonly Cable[], state: State): CableShape[] => {
      const make = (cable: Cable): CableShape => shapeCable(cable, state, layout, style);
      const known = caches(state).shapes;
      return some.map(isLarge ? (cable) => remembered(known, cable, () => make(cable)) : make);
    };
    const shapes = onDemand((state: State) => shapesOf(cables, state));
    const isOverLimit = stage(() => cablesAreOverLimit(cables, style, layout));
    const mesh = onDemand((state: State) => cableMesh(isOverLimit() ? [] : shapes(state), style, layout));
    const squares = stage(() => (isOverLimit() ? [] : tile(cables, TILE)));
    const meshOf = (square: Tile<Cable>, state: State): MeshData =>
      remembered(caches(state).meshes, square, () => cableMesh(shapesOf(square.items, state), style, layout));
    const tiles = onDemand((state: State) =>
      isLarge
        ? squares().map((square) => ({ key: square.key, mesh: meshOf(square, state) }))
        : [{ key: 0, mesh: mesh(state) }],
    );
    const liveEnds = onDemand((state: State) => {
      const parted = cables.filter((cable) => formIn(cable, state) === "parted");
      return findLiveEnds(isLarge ? shapesOf(parted, state) : shapes(state), layout);
    });
    return { shapes, mesh, tiles, liveEnds, isOverLimit };
  };
}
