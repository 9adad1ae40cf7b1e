import type { Cell } from "../format/cell.ts";
import { chooser } from "../stringing/chosen.ts";
import { Picker } from "../stringing/pick.ts";
import { type CableFilter, cellStringer } from "../stringing/stringCell.ts";
import type { Stringing } from "../stringing/stringing.ts";
import { memoizeLast } from "../util/memoizeLast.ts";
import { finish, followedBy, type Steps } from "../util/steps.ts";
import { type Drawing, drawingBuilder } from "./drawing.ts";
import { isLarge, type RecipesAndStyles, type Site, siteBuilder } from "./site.ts";

/** All that follows from a cell: document → layout → cables → shapes for a state → mesh. */
export interface BuiltCell extends Site, Drawing {
  stringing: Stringing;
}

/**
 * The builder caches each step's last result, so an edit redoes only what it touches. Progress made by an abandoned
 * build is reused too.
 */
export function steppedCellBuilder(siteOf = siteBuilder()): (source: RecipesAndStyles, cell: Cell) => Steps<BuiltCell> {
  const pickersOf = memoizeLast((seed: number, sagScale: number) => ({
    picker: new Picker(seed, sagScale),
    choose: memoizeLast(chooser(seed, sagScale)),
  }));
  const filterOf = memoizeLast(
    (mess: number, seed: number, zones: Cell["zones"], frozen: Cell["frozen"], sagScale: number): CableFilter => ({
      mess,
      seed,
      zones,
      frozen,
      sagScale,
    }),
  );
  const stringingOf = memoizeLast(cellStringer());
  const drawingOf = memoizeLast(drawingBuilder());

  return (source, cell) => {
    const site = siteOf(source, cell);
    const { layout, style } = site;
    const { picker, choose } = pickersOf(cell.seed, style.sagScale);
    return followedBy(picker.pick(layout), (picked) => {
      const filter = filterOf(cell.mess, cell.seed, cell.zones, cell.frozen, style.sagScale);
      const stringing = stringingOf(filter, layout, picked, choose(cell.cables, layout));
      return { ...site, stringing, ...drawingOf(stringing, style, isLarge(site)) };
    });
  };
}

export function cellBuilder(siteOf = siteBuilder()): (source: RecipesAndStyles, cell: Cell) => BuiltCell {
  const build = steppedCellBuilder(siteOf);
  return (source, cell) => finish(build(source, cell));
}

export const buildCell = (source: RecipesAndStyles, cell: Cell): BuiltCell => cellBuilder()(source, cell);
