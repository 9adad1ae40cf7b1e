import type { State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import type { Layout } from "../layout/layout.ts";
import type { DressedMesh } from "../mesh/cableArt.ts";
import { cableMesh, meshShaping } from "../mesh/cableMesh.ts";
import { findLiveEnds, firstForLights, type LiveEnd, type RankedEnd, rankEnds } from "../shapes/liveEnds.ts";
import { type CableShape, shapeCable } from "../shapes/shapeCable.ts";
import type { Cable } from "../stringing/cable.ts";
import { formIn } from "../stringing/states.ts";
import type { Square, Stringing } from "../stringing/stringing.ts";
import { memoizeLast, onDemand } from "../util/memoizeLast.ts";
import { finish, followedBy, oneByOne, type Steps } from "../util/steps.ts";
import { cablesAreOverLimit } from "./meshLimit.ts";

export interface MeshTile {
  key: number;
  mesh: DressedMesh;
  /** The tile's best candidates, among its live ends, for the cell's lights. */
  contenders: RankedEnd[];
}

/** What a cell's cables look like in each state. Each is worked out when it is first asked for. */
export interface Drawing {
  /** In the order of the cables. */
  shapes: (state: State) => CableShape[];
  /** Empty if it would be over the limit of triangles. */
  mesh: (state: State) => DressedMesh;
  /** The tips of a state's tails, in the order of the cables. */
  liveEnds: (state: State) => LiveEnd[];
  isOverLimit: () => boolean;
  /** The same as `mesh`, but in pieces where the cell is large. An edit replaces only the pieces near it. */
  tiles: (state: State) => MeshTile[];
  /** Makes `tiles` a piece at a time. */
  tileSteps: (state: State) => Steps<MeshTile[]>;
  /** The tiles that are already meshed. */
  readyTiles: (state: State) => MeshTile[];
}

/** The live ends that have a light, without listing them all. */
export const lightsOf = (tiles: readonly MeshTile[]): LiveEnd[] =>
  firstForLights(tiles.flatMap(({ contenders }) => contenders)).map(({ end }) => ({ ...end, light: true }));

const tileOf = (key: number, mesh: DressedMesh, shapes: CableShape[], layout: Layout): MeshTile => ({
  key,
  mesh,
  contenders: firstForLights(rankEnds(shapes, layout)),
});

/** Returns a function that draws cables, and keeps the tiles, and the costly shapes, of those that it has seen before. */
export function drawingBuilder(): (stringing: Stringing, style: Style, inTiles: boolean) => Drawing {
  const cachesFor = memoizeLast((_style: Style, _origin: string, _isShown: boolean) =>
    onDemand((_: State) => ({
      fallen: new WeakMap<Cable, CableShape>(),
      tiles: new WeakMap<readonly Cable[], MeshTile>(),
    })),
  );

  return (stringing, style, inTiles) => {
    const { layout } = stringing;
    const isOverLimit = memoizeLast(() => cablesAreOverLimit(stringing, style));
    const isTiled = (): boolean => inTiles && !isOverLimit();
    const caches = memoizeLast(() => cachesFor(style, layout.origin.join(), isTiled()));

    /** A large cell keeps only the shapes that are costly to make again. */
    function shapeOf(cable: Cable, state: State): CableShape {
      if (!inTiles || formIn(cable, state) === "whole") return shapeCable(cable, state, layout, style);
      const { fallen } = caches()(state);
      const shape = fallen.get(cable) ?? shapeCable(cable, state, layout, style);
      fallen.set(cable, shape);
      return shape;
    }

    const shapes = onDemand((state: State) => stringing.cables.map((cable) => shapeOf(cable, state)));
    const mesh = onDemand((state: State) => {
      if (!isTiled()) return cableMesh(isOverLimit() ? [] : shapes(state), style, layout);
      const { cables } = stringing;
      return meshShaping(cables, (index) => shapeOf(cables[index], state), style, layout);
    });
    const liveEnds = onDemand((state: State) => findLiveEnds(shapes(state), layout));

    const squares = memoizeLast(() => stringing.squares.filter(({ count }) => count > 0));
    const wholeTiles = new Map<State, MeshTile[]>();

    function drawSquare({ key, cables }: Square, state: State): void {
      const own = cables.map((cable) => shapeOf(cable, state));
      caches()(state).tiles.set(cables, tileOf(key, cableMesh(own, style, layout), own, layout));
    }

    function readyTiles(state: State): MeshTile[] {
      const { tiles } = caches()(state);
      return isTiled() ? squares().flatMap(({ cables }) => tiles.get(cables) ?? []) : (wholeTiles.get(state) ?? []);
    }

    function tileSteps(state: State): Steps<MeshTile[]> {
      const waiting = isTiled() ? squares().filter(({ cables }) => !caches()(state).tiles.has(cables)) : [];
      const drawing = oneByOne(waiting, (square) => drawSquare(square, state));
      return followedBy(drawing, () => {
        if (!isTiled() && !wholeTiles.has(state))
          wholeTiles.set(state, isOverLimit() ? [] : [tileOf(0, mesh(state), shapes(state), layout)]);
        return readyTiles(state);
      });
    }

    const tiles = onDemand((state: State) => finish(tileSteps(state)));
    return { shapes, mesh, liveEnds, isOverLimit, tiles, tileSteps, readyTiles };
  };
}
