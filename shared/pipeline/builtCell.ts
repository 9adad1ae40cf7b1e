import type { Cell } from "../format/cell.ts";
import { tiedIds } from "../format/links.ts";
import type { Style } from "../format/style.ts";
import type { RunShape } from "../runs/router.ts";
import { runRouter } from "../runs/router.ts";
import { chooser } from "../stringing/chosen.ts";
import { Picker } from "../stringing/pick.ts";
import { poleLineStringer } from "../stringing/poleLineCables.ts";
import { type CableFilter, cellStringer } from "../stringing/stringCell.ts";
import type { Stringing } from "../stringing/stringing.ts";
import { memoizeLast } from "../util/memoizeLast.ts";
import { finish, followedBy, type Steps } from "../util/steps.ts";
import { type Drawing, drawingBuilder } from "./drawing.ts";
import { isLarge, type RecipesAndStyles, type Site, siteBuilder } from "./site.ts";

/** All that follows from a cell: document → layout → cables → shapes for a state → mesh. */
export interface BuiltCell extends Site, Drawing {
  stringing: Stringing;
  /** Sorted by id. Their cables are in `stringing` too. */
  runs: RunShape[];
}

/**
 * The builder caches each step's last result, so an edit redoes only what it touches. Progress made by an abandoned
 * build is reused too.
 */
export function steppedCellBuilder(siteOf = siteBuilder()): (source: RecipesAndStyles, cell: Cell) => Steps<BuiltCell> {
  const pickersOf = memoizeLast((seed: number, sagScale: number) => ({
    picker: new Picker(seed, sagScale),
    choose: memoizeLast(chooser(seed, sagScale)),
    stringLines: memoizeLast(poleLineStringer(seed, sagScale)),
  }));
  const filterOf = memoizeLast(
    (
      mess: number,
      seed: number,
      zones: Cell["zones"],
      frozen: Cell["frozen"],
      strokes: Cell["strokes"],
      style: Style,
      styles: readonly Style[],
      tied: string,
    ): CableFilter => ({
      mess,
      seed,
      zones,
      frozen,
      strokes,
      style,
      styles,
      tied: tied ? new Set(tied.split("/")) : undefined,
    }),
  );
  const stringingOf = memoizeLast(cellStringer());
  const finished = cellFinisher();

  return (source, cell) => {
    const site = siteOf(source, cell);
    const { layout, style, styles } = site;
    const { picker, choose, stringLines } = pickersOf(cell.seed, style.sagScale);
    return followedBy(picker.pick(layout), (picked) => {
      const filter = filterOf(
        cell.mess,
        cell.seed,
        cell.zones,
        cell.frozen,
        cell.strokes,
        style,
        styles,
        tiedIds(cell).join("/"),
      );
      return finished(site, stringingOf(filter, layout, picked, choose(cell.cables, layout), stringLines(layout)));
    });
  };
}

/** Returns a function that routes a site's runs among its other cables, and draws them all. */
export function cellFinisher(): (site: Site, strung: Stringing) => BuiltCell {
  const route = memoizeLast(runRouter());
  const drawingOf = memoizeLast(drawingBuilder());
  return (site, strung) => {
    const { runs, stringing } = route(site, strung);
    return { ...site, runs, stringing, ...drawingOf(stringing, site.style, isLarge(site)) };
  };
}

export function cellBuilder(siteOf = siteBuilder()): (source: RecipesAndStyles, cell: Cell) => BuiltCell {
  const build = steppedCellBuilder(siteOf);
  return (source, cell) => finish(build(source, cell));
}

export const buildCell = (source: RecipesAndStyles, cell: Cell): BuiltCell => cellBuilder()(source, cell);
