import { sizeOf } from "../../geometry/bounds.ts";
import { touchingSets } from "../../geometry/touching.ts";
import { round } from "../../geometry/vector.ts";
import { boxBoundsOf } from "../../layout/buildingBounds.ts";
import { meshPathsOf } from "../../layout/partMeshes.ts";
import type { PlacedBuilding } from "../../layout/placeBuilding.ts";
import { scaleSuggestedBy } from "../../layout/scaleHint.ts";
import { hasRoads } from "../../layout/traceRoads.ts";
import type { BuiltCell } from "../../pipeline/builtCell.ts";
import { CLEARANCE } from "../../stringing/checks.ts";
import { count } from "../../util/count.ts";

/** What would bring more cables. */
export type Remedy =
  | { action: "importAtScale"; scale: number }
  | { action: "upgrade" | "traceRoads" | "drawStreet" | "chooseRoles" | "placeFixings" };

export interface FewCables {
  cause:
    | "tooSmall"
    | "tooLarge"
    | "importedAsBoxes"
    | "nothingToFixTo"
    | "tooLow"
    | "indoors"
    | "blocked"
    | "tooFarApart";
  /** The cause in words, without the remedy. */
  message: string;
  remedy: Remedy;
}

/** Fewer cables than this to each structure, at full mess, are few. */
const FEW = 2;
/** Metres. A fixing under this can hardly hold a cable once that sags. */
const LOW_FIXING = CLEARANCE + 1.5;

function diagnose(
  { cell, layout, stringing }: BuiltCell,
  solids: PlacedBuilding[],
  holders: PlacedBuilding[],
): FewCables {
  const { source } = cell;
  const factor = source && scaleSuggestedBy(solids.map(boxBoundsOf));
  if (source && !source.level && (factor || holders.length < 2)) {
    const message = "it was imported as boxes, which miss the walls of a level like this";
    return { cause: "importedAsBoxes", message, remedy: { action: "upgrade" } };
  }
  if (factor) {
    const tallest = round(
      solids.reduce((most, each) => Math.max(most, sizeOf(boxBoundsOf(each))[1]), 0),
      2,
    );
    const scale = Number((factor * (source.level?.scale ?? 1)).toPrecision(6));
    const message = `the level is ${factor > 1 ? "tiny" : "huge"}, and seems not to be in metres: its tallest object is ${tallest} m high`;
    return { cause: factor > 1 ? "tooSmall" : "tooLarge", message, remedy: { action: "importAtScale", scale } };
  }
  if (holders.length === 0) {
    const message =
      "there is nothing to fix them to: no building or pole has an outer wall or a top that is high enough";
    const action = source && solids.every(({ kind }) => kind === "prop") ? "chooseRoles" : "placeFixings";
    return {
      cause: "nothingToFixTo",
      message,
      remedy: { action: hasRoads(layout) && cell.streets.length === 0 ? "traceRoads" : action },
    };
  }
  const remedy: Remedy = { action: hasRoads(layout) && cell.streets.length === 0 ? "traceRoads" : "drawStreet" };
  const shareFor = (reason: string): number =>
    stringing.dropped.filter(({ fault }) => fault?.reason === reason).length / (stringing.dropped.length || 1);
  const fixings = holders.flatMap((each) => each.fixings);
  const low = fixings.filter(({ at }) => at[1] - layout.ground(at[0], at[2]) < LOW_FIXING);
  if (shareFor("tooLow") > 0.4 || low.length > 0.8 * fixings.length) {
    const message = `the buildings are too low for a cable between them to stay ${layout.rules.clearance} m up, and more over a road`;
    return { cause: "tooLow", message, remedy };
  }
  if (shareFor("indoors") > 0.4)
    return { cause: "indoors", message: "most would hang under a roof", remedy: { action: "placeFixings" } };
  if (stringing.dropped.length > 0)
    return { cause: "blocked", message: "most would pass through something, or over nothing", remedy };
  const message = `the buildings are too far apart, or face away from each other: a cable spans at most ${layout.rules.longest} m`;
  return { cause: "tooFarApart", message, remedy };
}

/** Why a cell has no cables, or few for its buildings. Undefined if it has enough, or the designer wants no more. */
export function whyFewCables(built: BuiltCell): FewCables | undefined {
  const { cell, layout, stringing } = built;
  const isLoading = layout.buildings.some(({ resolved }) =>
    meshPathsOf(resolved.recipe).some((path) => typeof layout.triangles?.[path] !== "object"),
  );
  const isByDesign =
    cell.mess === 0 ||
    cell.frozen?.length ||
    cell.strokes?.length ||
    cell.runs?.length ||
    cell.poleLines?.length ||
    cell.zones?.some(({ mess, keepClear }) => mess !== undefined || keepClear);
  if (isLoading || isByDesign || layout.overLimit || layout.unplaced.length > 0) return undefined;
  const solids = layout.buildings.filter(({ automatic, boxes }) => !automatic && boxes.length > 0);
  const holders = solids.filter(({ kind, fixings }) => kind !== "prop" && fixings.length > 0);
  // One building has nothing to be joined to yet, and a cell that is strung by hand is as it should be.
  const isAlone = holders.length === 1 && !layout.ground.level && !cell.ground;
  if (!cell.source && solids.filter(({ kind }) => kind !== "prop").length < 2) return undefined;
  if (stringing.count >= FEW * Math.max(1, holders.length) * cell.mess || isAlone) return undefined;
  if (cell.cables.length + cell.wires.length > 0 && holders.length < 2) return undefined;
  const structures = touchingSets(holders, boxBoundsOf, 0.1).length;
  if (stringing.count > 0 && stringing.count >= Math.floor(FEW * structures * cell.mess)) return undefined;
  const found = diagnose(built, solids, holders);
  const tally = stringing.count === 0 ? "no cables" : `only ${count(stringing.count, "cable")}`;
  return { ...found, message: `the cell has ${tally}, because ${found.message}` };
}
