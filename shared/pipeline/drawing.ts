import type { State } from "../format/cell.ts";
import type { Style } from "../format/style.ts";
import type { Layout } from "../layout/layout.ts";
import type { DressedMesh } from "../mesh/cableArt.ts";
import { cableMesh, meshShaping } from "../mesh/cableMesh.ts";
import { findLiveEnds, firstForLights, type LiveEnd, type RankedEnd, rankEnds } from "../shapes/liveEnds.ts";
import { type CableShape, shapeCable } from "../shapes/shapeCable.ts";
import type { Cable } from "../stringing/cable.ts";
import { byId } from "../stringing/cable.ts";
import { formIn } from "../stringing/states.ts";
import type { Square, Stringing } from "../stringing/stringing.ts";
import { sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { memoizeLast, onDemand } from "../util/memoizeLast.ts";
import { finish, followedBy, oneByOne, type Steps } from "../util/steps.ts";
import { cablesAreOverLimit } from "./meshLimit.ts";

export interface MeshTile {
  key: number;
  /** The id of its style, where that is not the cell's. */
  style?: string;
  /** It is one of the lists in `stringing.routed`, and its key is the hash of the first cable. */
  isRouted?: boolean;
  mesh: DressedMesh;
  /** The tile's best candidates, among its live ends, for the cell's lights. */
  contenders: RankedEnd[];
}

/** What a cell's cables look like in each state. Each is worked out when it is first asked for. */
export interface Drawing {
  /** In the order of the cables. */
  shapes: (state: State) => CableShape[];
  /** The styles that cables have in place of the cell's, sorted by id. */
  otherStyles: () => Style[];
  /** The cables of the cell's style, or of one of `otherStyles`. Empty if it would be over the limit of triangles. */
  mesh: (state: State, style?: Style) => DressedMesh;
  /** The tips of a state's tails, in the order of the cables. */
  liveEnds: (state: State) => LiveEnd[];
  isOverLimit: () => boolean;
  /** The meshes of all styles, in pieces: a run's stretches, and a large cell's squares. An edit replaces only the pieces near it. */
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

type Group = Pick<Square, "key" | "cables"> & Pick<MeshTile, "isRouted">;

const otherStylesOf = (cables: readonly Cable[]): Style[] =>
  sortedById([...new Set(cables.flatMap(({ style }) => style ?? []))]);

const joined = memoize((squares: readonly Square[]) => squares.flatMap(({ cables }) => cables).sort(byId));

/** Returns a function that draws cables, and keeps the tiles, and the costly shapes, of those that it has seen before. */
export function drawingBuilder(): (stringing: Stringing, style: Style, inTiles: boolean) => Drawing {
  const cachesFor = memoizeLast((_style: Style, _origin: string, _isShown: boolean) =>
    onDemand((_: State) => ({
      fallen: new WeakMap<Cable, CableShape>(),
      tiles: new WeakMap<readonly Cable[], MeshTile[]>(),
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
    const otherStyles = memoizeLast(() => otherStylesOf(stringing.cables));
    const meshIn = onDemand((own: Style) =>
      onDemand((state: State) => {
        const isOwn = (cable: Cable): boolean => (cable.style ?? style) === own;
        if (!isTiled())
          return cableMesh(isOverLimit() ? [] : shapes(state).filter(({ cable }) => isOwn(cable)), own, layout);
        const cables = stringing.cables.filter(isOwn);
        return meshShaping(cables, (index) => shapeOf(cables[index], state), own, layout);
      }),
    );
    const mesh: Drawing["mesh"] = (state, own = style) => meshIn(own)(state);
    const liveEnds = onDemand((state: State) => findLiveEnds(shapes(state), layout));

    /** The lists of cables that are meshed together. Each is the same object until its cables change. */
    const groups = memoizeLast((): Group[] => {
      if (isOverLimit()) return [];
      const strung = inTiles
        ? stringing.squares.filter(({ count }) => count > 0)
        : [{ key: 0, cables: joined(stringing.squares) }];
      return [
        ...strung,
        ...stringing.routed.flatMap((cables) =>
          cables.length > 0 ? { key: cables[0].hash, cables, isRouted: true } : [],
        ),
      ];
    });

    function drawGroup({ key, cables, isRouted }: Group, state: State): void {
      const isAll = !inTiles && stringing.routed.length === 0;
      const all = isAll ? shapes(state) : cables.map((cable) => shapeOf(cable, state));
      const made = [undefined, ...otherStylesOf(cables)].flatMap((own) => {
        const some = all.filter(({ cable }) => cable.style === own);
        if (some.length === 0 && all.length > 0) return [];
        return {
          ...tileOf(key, isAll ? mesh(state, own) : cableMesh(some, own ?? style, layout), some, layout),
          style: own?.id,
          isRouted,
        };
      });
      caches()(state).tiles.set(cables, made);
    }

    function readyTiles(state: State): MeshTile[] {
      const { tiles } = caches()(state);
      return groups().flatMap(({ cables }) => tiles.get(cables) ?? []);
    }

    function tileSteps(state: State): Steps<MeshTile[]> {
      const waiting = groups().filter(({ cables }) => !caches()(state).tiles.has(cables));
      return followedBy(
        oneByOne(waiting, (group) => drawGroup(group, state)),
        () => readyTiles(state),
      );
    }

    const tiles = onDemand((state: State) => finish(tileSteps(state)));
    return { shapes, mesh, otherStyles, liveEnds, isOverLimit, tiles, tileSteps, readyTiles };
  };
}
