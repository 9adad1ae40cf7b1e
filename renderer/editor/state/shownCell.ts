import type { Cell, State } from "../../../shared/format/cell.ts";
import { buildingOf } from "../../../shared/format/links.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { buildingsById, layoutWithOnly } from "../../../shared/layout/layout.ts";
import { indexStreets } from "../../../shared/layout/streets.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { drawingBuilder } from "../../../shared/pipeline/drawing.ts";
import { isLarge } from "../../../shared/pipeline/site.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import type { Square } from "../../../shared/stringing/stringing.ts";
import { Stringing } from "../../../shared/stringing/stringing.ts";
import { membersOf } from "../../../shared/things/groups.ts";
import type { Things } from "../../../shared/things/things.ts";
import { holdersAmong, isEmpty, LISTS, listIn, mapLists, thingsOf } from "../../../shared/things/things.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { memoizeLast, onDemand } from "../../../shared/util/memoizeLast.ts";
import { currentBuiltCell } from "./builtCell.ts";
import { rowKey } from "./view.ts";
import type { Visibility } from "./visibility.ts";
import { ALL_SHOWN, useVisibility } from "./visibility.ts";

/** What is hidden takes along what it carries. What is outside an isolation does not, so that a wire can be isolated. */
function hiddenIn(cell: Cell, { hidden, outside }: Visibility): Things {
  const named = mapLists(cell, (things, { noun }) => things.filter(({ id }) => hidden.has(rowKey({ kind: noun, id }))));
  const taken = thingsOf(cell, membersOf(named));
  return mapLists(cell, (things, { noun }, list) => {
    const ids = new Set(listIn(taken, list).map(({ id }) => id));
    return things.filter(({ id }) => ids.has(id) || outside?.has(rowKey({ kind: noun, id })));
  });
}

const layoutWithout = memoizeLast((layout: Layout, cell: Cell, gone: Things): Layout => {
  const isGone = holdersAmong(gone, cell);
  const buildings = layout.buildings.filter(({ id }) => !isGone(id));
  const streets = new Set(gone.streets);
  return Object.assign(layoutWithOnly(layout, buildings), {
    unplaced: layout.unplaced.filter(({ id }) => !isGone(id)),

    streets: streets.size > 0 ? indexStreets(cell.streets.filter((street) => !streets.has(street))) : layout.streets,
  });
});

/** Keeps each list of cables for as long as it can, since tiles are cached by them. */
const squaresWithout = memoizeLast((holders: string, mostGone: number) => {
  const isGone = new Set(holders.split("/"));
  return memoize((square: Square): Square => {
    const shown = (cables: readonly Cable[]): Cable[] =>
      cables.filter(({ from, to }) => Number(isGone.has(from.owner.id)) + Number(isGone.has(to.owner.id)) <= mostGone);
    const cables = shown(square.cables);
    if (cables.length === square.count) return square;
    return {
      key: square.key,
      bounds: square.bounds,
      count: cables.length,
      cables,
      dropped: shown(square.dropped),
      banned: shown(square.banned),
    };
  });
});

const drawerFor = memoizeLast((_cellId: string) => drawingBuilder());

/**
 * A cable goes with the building at either end, but an isolated building keeps all of its own. Only the tiles that
 * lose some of their cables are meshed again.
 */
function cablesAmong(built: BuiltCell, shown: Layout, isIsolating: boolean): Partial<BuiltCell> {
  const { stringing, style } = built;
  const gone = built.layout.buildings.filter(({ id }) => !buildingsById(shown).has(id));
  if (gone.length === 0) return {};
  const squares = stringing.squares.map(squaresWithout(gone.map(({ id }) => id).join("/"), isIsolating ? 1 : 0));
  const thinned = squares.filter((square, index) => square !== stringing.squares[index]);
  if (thinned.length === 0) return {};
  const inTiles = isLarge(built);
  const redrawn = drawerFor(built.cell.id)(
    new Stringing(stringing.layout, inTiles ? thinned : squares, []),
    style,
    inTiles,
  );
  const keys = new Set(thinned.map(({ key }) => key));
  return {
    stringing: new Stringing(stringing.layout, squares, stringing.orphans, stringing.routed),
    tiles: onDemand((state: State) => [
      ...built.tiles(state).filter(({ key, isRouted }) => isRouted || (inTiles && !keys.has(key))),
      ...redrawn.tiles(state),
    ]),
  };
}

/** Without the runs that are hidden, and the stays of poles that are. */
function withoutRouted(built: BuiltCell, gone: Things): BuiltCell {
  const ids = new Set(gone.runs.map(({ id }) => id));
  const isGone = ([{ run, from }]: readonly Cable[]): boolean =>
    run === undefined ? !buildingsById(built.layout).has(buildingOf(from.id)) : ids.has(run);
  const keys = new Set(
    built.stringing.routed.filter((cables) => cables.length > 0 && isGone(cables)).map(([{ hash }]) => hash),
  );
  if (keys.size + ids.size === 0) return built;
  return {
    ...built,
    runs: built.runs.filter(({ run }) => !ids.has(run.id)),
    tiles: onDemand((state: State) => built.tiles(state).filter(({ key, isRouted }) => !isRouted || !keys.has(key))),
  };
}

const filteredFor = memoizeLast((hidden: Visibility["hidden"], outside: Visibility["outside"]) => {
  const goneFrom = memoizeLast((cell: Cell) => hiddenIn(cell, { ...ALL_SHOWN, hidden, outside }));
  return memoize((built: BuiltCell): BuiltCell => {
    const gone = goneFrom(built.cell);
    if (isEmpty(gone)) return built;
    const going = new Set<unknown>(LISTS.flatMap((list) => listIn(gone, list)));
    const lists = LISTS.filter((list) => gone[list].length > 0).map((list) => [
      list,
      listIn(built.cell, list).filter((thing) => !going.has(thing)),
    ]);
    const layout = layoutWithout(built.layout, built.cell, gone);
    const wires = built.wires.filter(({ wire }) => !going.has(wire));
    return withoutRouted(
      {
        ...built,
        cell: { ...built.cell, ...Object.fromEntries(lists) },
        layout,
        wires,
        ...cablesAmong(built, layout, outside !== undefined),
      },
      gone,
    );
  });
});

/** The cell without what is hidden, for drawing and for the tools. Its cables are still those of the whole cell. */
export function shownOf(built: BuiltCell, { hidden, outside }: Visibility = useVisibility.getState()): BuiltCell {
  return hidden.size === 0 && !outside ? built : filteredFor(hidden, outside)(built);
}

export function shownCell(): BuiltCell | undefined {
  const built = currentBuiltCell();
  return built && shownOf(built);
}
