// The text of `<id>.live.json` and `<style>.kit.json`. docs/live.md describes both.
import type { Style } from "../format/style.ts";
import { hashText } from "../geometry/hash.ts";
import { bakeKit } from "../live/bakeKit.ts";
import { LIVE_VERSION, packCables } from "../live/cableTables.ts";
import { kitRowsOf } from "../live/kitArt.ts";
import { liveCablesOf } from "../live/liveCables.ts";
import { pack } from "../live/packing.ts";
import { lightSourcesOf } from "../mesh/glows.ts";
import { hasNearBrackets } from "../mesh/nearBracketShapes.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { cullMargin, styleUniforms, wireUniforms } from "../shader/uniforms.ts";
import { memoize } from "../util/memo.ts";
import { artFileOf, type CellArt, cellGlowLights } from "./cellArt.ts";
import { describeBox, describeWires, printLines } from "./cellJson.ts";
import { harbourJson } from "./harbourJson.ts";
import { packedShapesOf } from "./nearBrackets.ts";

/** An id that not every system can spell, or tell from its twin in capitals, is named by its hash. */
export function kitFileName({ id }: Pick<Style, "id">): string {
  const isPlain = /^[a-z0-9][a-z0-9_-]{0,63}$/.test(id) && !/^(con|prn|aux|nul|com\d|lpt\d)$/.test(id);
  return `${isPlain ? id : `style-${hashText(id).toString(16)}`}.kit.json`;
}

export const kitJson = memoize((style: Style): string => {
  const { pieces, texels } = bakeKit(style);
  const uniforms = styleUniforms(style);
  return printLines({
    version: LIVE_VERSION,
    style,
    uniforms,
    cullMargin: cullMargin(uniforms),
    lights: lightSourcesOf(style),
    rows: kitRowsOf(style),
    pieces,
    texels: pack(texels),
    nearBrackets: hasNearBrackets(style) ? packedShapesOf(style) : undefined,
  });
});

/** By file name: the cell's own file, last, and the kits of its styles. `model` names the .glb of all else, if any. */
export function liveTexts(built: BuiltCell, model?: string, art?: CellArt): [name: string, text: string][] {
  const { cell, layout } = built;
  const live = liveCablesOf(built);
  const harbour = harbourJson(built);
  const text = printLines({
    version: LIVE_VERSION,
    id: cell.id,
    name: cell.name,
    state: cell.state,
    origin: live.origin,
    model,
    styles: live.styles,
    kits: live.styles.map(kitFileName),
    // Only the harbour collides with boxes. A cut has the floor under each cable.
    boxes: Object.keys(harbour).length > 0 ? layout.boxes.items.map(describeBox) : undefined,
    glows: cellGlowLights(built, art),
    wires: describeWires(built),
    // For the wires. Each kit has its own.
    cullMargin: cullMargin(wireUniforms({ pulse: true })),
    ...harbour,
    art: art && artFileOf(built, art),
    ids: live.cables.map(({ id }) => id),
    tables: packCables(live, layout.obstacles),
  });
  const kits = live.styles.map((style): [string, string] => [kitFileName(style), kitJson(style)]);
  return [...kits, [`${cell.id}.live.json`, text]];
}
