import type { Cell } from "../format/cell.ts";
import { chooser } from "../stringing/chosen.ts";
import { Picker } from "../stringing/pick.ts";
import { cellStringer, type Wishes } from "../stringing/stringCell.ts";
import type { Stringing } from "../stringing/stringing.ts";
import { stage } from "../util/memoizeLast.ts";
import { finish, followedBy, type Steps } from "../util/steps.ts";
import { type Drawing, drawer } from "./drawing.ts";
import { isLarge, type SceneSource, type Site, siteBuilder } from "./site.ts";

/** All that follows from a cell: document → layout → cables → shapes for a state → mesh. */
export interface Scene extends Site, Drawing {
  stringing: Stringing;
}

/** It keeps each step's last result, so an edit redoes only what it touches. Work that is dropped half done is kept too. */
export function steppedSceneBuilder(siteOf = siteBuilder()): (source: SceneSource, cell: Cell) => Steps<Scene> {
  const pickersOf = stage((seed: number, sagScale: number) => ({
    picker: new Picker(seed, sagScale),
    choose: stage(chooser(seed, sagScale)),
  }));
  const wishesOf = stage(
    (mess: number, seed: number, zones: Cell["zones"], frozen: Cell["frozen"], sagScale: number): Wishes => ({
      mess,
      seed,
      zones,
      frozen,
      sagScale,
    }),
  );
  const stringingOf = stage(cellStringer());
  const drawingOf = stage(drawer());

  return (source, cell) => {
    const site = siteOf(source, cell);
    const { layout, style } = site;
    const { picker, choose } = pickersOf(cell.seed, style.sagScale);
    return followedBy(picker.pick(layout), (picked) => {
      const wishes = wishesOf(cell.mess, cell.seed, cell.zones, cell.frozen, style.sagScale);
      const stringing = stringingOf(wishes, layout, picked, choose(cell.cables, layout));
      return { ...site, stringing, ...drawingOf(stringing, style, isLarge(site)) };
    });
  };
}

export function sceneBuilder(siteOf = siteBuilder()): (source: SceneSource, cell: Cell) => Scene {
  const build = steppedSceneBuilder(siteOf);
  return (source, cell) => finish(build(source, cell));
}

export const buildScene = (source: SceneSource, cell: Cell): Scene => sceneBuilder()(source, cell);
