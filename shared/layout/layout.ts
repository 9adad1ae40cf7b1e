import type { Building, Cell } from "../format/cell.ts";
import type { PoleLine, Rules, RunPoint } from "../format/dressing.ts";
import { DEFAULT_RULES } from "../format/dressing.ts";
import { LIMITS } from "../format/limits.ts";
import { isLoose } from "../format/links.ts";
import { sameValue } from "../format/patchText.ts";
import type { Recipe } from "../format/recipe.ts";
import type { Style } from "../format/style.ts";
import { boundsOfLine } from "../geometry/planIndex.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { PlacedMesh } from "../obstacles/meshSurfaces.ts";
import type { Obstacles } from "../obstacles/obstacles.ts";
import type { Meshes } from "../obstacles/triangles.ts";
import { findById, indexById, sortedById } from "../util/ids.ts";
import { memoize } from "../util/memo.ts";
import { BuildingIndex } from "./buildingIndex.ts";
import { BUILT_IN_POLE, findStyle } from "./builtIn.ts";
import { type Ground, groundOf } from "./ground.ts";
import { meshPathsOf } from "./partMeshes.ts";
import type { BuildingEntry } from "./placeBuilding.ts";
import { type Box, type Fixing, type PlacedBuilding, placeBuilding } from "./placeBuilding.ts";
import type { PoleYard } from "./poleChoices.ts";
import type { PlacedLine } from "./poleLines.ts";
import { placeLines } from "./poleLines.ts";
import { automaticPoles, streetPoleAt } from "./poles.ts";
import { standingOn } from "./standingOn.ts";
import { indexStreets, type StreetIndex } from "./streets.ts";

/** Where everything in a cell stands, in world coordinates. The order never depends on the files' order. */
export interface Layout {
  /** Placed buildings by id, then automatic poles. */
  buildings: PlacedBuilding[];
  /** Buildings whose recipe is missing. */
  unplaced: Building[];
  /** The cell has more parts or fixings than the limits allow, and so none of its buildings is laid out. */
  overLimit: boolean;
  boxes: BuildingIndex<Box>;
  /** Absent where no building collides by its triangles. */
  meshes?: BuildingIndex<PlacedMesh<Box>>;
  /** Boxes, triangles and the ground, as cables meet them. */
  obstacles: Obstacles<Box>;
  /** What `meshes` were taken from. */
  triangles?: Meshes;
  /** This list is made when it is first read. Avoid reading it during a drag. */
  readonly fixings: Fixing[];
  fixingCount: number;
  streets: StreetIndex;
  /** By id. */
  poleLines: PlacedLine[];
  rules: Rules;
  ground: Ground;
  /** What meshes are measured from, so that 32-bit positions stay precise far from the world's origin. */
  origin: Vec3;
}

/** Coarse, so that ordinary edits do not move the origin. */
const ORIGIN_GRID = 100;

function originOf(points: readonly Vec3[]): Vec3 {
  const middle = (axis: number): number => {
    const least = points.reduce((found, p) => Math.min(found, p[axis]), Number.POSITIVE_INFINITY);
    const most = points.reduce((found, p) => Math.max(found, p[axis]), Number.NEGATIVE_INFINITY);
    return Math.round((least + most) / 2 / ORIGIN_GRID) * ORIGIN_GRID + 0;
  };
  return points.length > 0 ? [middle(0), middle(1), middle(2)] : [0, 0, 0];
}

function anchorsOf({ buildings, streets, wires, poleLines = [], runs = [] }: LayoutInput): Vec3[] {
  if (buildings.length > 0) return buildings.map(({ at }) => at);
  const onStreets = [...streets, ...poleLines].flatMap(({ points }) => points.map(([x, z]): Vec3 => [x, 0, z]));
  return [...onStreets, ...[...wires, ...runs].flatMap(({ points }): RunPoint[] => points).filter(isLoose)];
}

interface LayoutInput
  extends Pick<Cell, "buildings" | "streets" | "wires" | "ground" | "rules" | "poleLines" | "poles" | "runs"> {
  /** The project's own, for the poles of lines that have a style. */
  styles?: readonly Style[];
  /** The triangles that its recipes need. */
  meshes?: Meshes;
  /** A level is the floor, in place of flat ground. */
  ownFloor?: boolean;
}

const boxesOf = ({ boxes }: PlacedBuilding): Box[] => boxes;
const meshesOf = ({ meshes }: PlacedBuilding): PlacedMesh<Box>[] => meshes;
const fixingsOn = memoize((buildings: PlacedBuilding[]) => buildings.flatMap(({ fixings }) => fixings));

/** All layouts share this getter. Making one for each layout would slow access to it and delay its collection. */
const LISTS_FIXINGS: Pick<Layout, "fixings"> & ThisType<Layout> = {
  get fixings() {
    return fixingsOn(this.buildings);
  },
};

const withFixings = (layout: Omit<Layout, "fixings">): Layout => Object.assign(Object.create(LISTS_FIXINGS), layout);

export function layOut(
  cell: LayoutInput,
  recipes: readonly Recipe[],
  style: Pick<Style, "pole" | "poleEvery">,
  previous?: Layout,
): Layout {
  // Buildings that have not changed stay the same objects, which is how later steps know what to keep.
  const place = (source: BuildingEntry, recipe: Recipe, automatic = false): PlacedBuilding => {
    const old = previous && buildingsById(previous).get(source.id);
    const isSame =
      old?.resolved.recipe === recipe &&
      old.automatic === automatic &&
      (automatic ? sameValue(old.source, source) : old.source === source) &&
      meshPathsOf(recipe).every((path) => previous?.triangles?.[path] === cell.meshes?.[path]);
    return isSame ? old : placeBuilding(source, recipe, automatic, cell.meshes);
  };
  const recipesById = indexById(recipes);
  const buildings: PlacedBuilding[] = [];
  const unplaced: Building[] = [];
  let [parts, fixings, meshCount] = [0, 0, 0];
  const isOverLimit = (): boolean => parts > LIMITS.partsPerCell || fixings > LIMITS.fixingsPerCell;
  const put = (building: PlacedBuilding): void => {
    buildings.push(building);
    parts += building.resolved.parts.length;
    fixings += building.fixings.length;
    meshCount += building.meshes.length;
  };

  for (const source of sortedById(cell.buildings)) {
    const recipe = recipesById.get(source.recipe);
    if (!recipe) unplaced.push(source);
    else if (!isOverLimit()) put(place(source, recipe));
  }

  const streets = indexStreets(cell.streets);
  // Including the previous poles keeps this index close to the previous one, so that little is indexed again.
  const oldPoles = previous?.buildings.filter(({ automatic }) => automatic) ?? [];
  const standing = buildings.concat(oldPoles);
  const boxes = new BuildingIndex(standing, boxesOf, previous?.boxes);
  const meshes = meshCount > 0 ? new BuildingIndex(standing, meshesOf, previous?.meshes) : undefined;
  const { ground, obstaclesOf } = standingOn(groundOf(cell.ground), cell.ownFloor ? meshes : undefined);
  const yard: PoleYard = { ground, recipes: recipesById, choices: cell.poles, place };
  const recipeOfLine = (line: PoleLine): Recipe => {
    const own = line.style === undefined ? undefined : findStyle(cell.styles ?? [], line.style);
    return [line.recipe, own?.pole, style.pole].flatMap((id) => recipesById.get(id ?? "") ?? [])[0] ?? BUILT_IN_POLE;
  };
  const around = { ...yard, streets: cell.streets, placed: buildings, boxes, meshes };
  const streetPole = findById(recipes, style.pole) ?? BUILT_IN_POLE;
  const onLines = placeLines(cell.poleLines ?? [], recipeOfLine, buildings, yard, (at) =>
    streetPoleAt(at, around, style.poleEvery, streetPole),
  );
  for (const pole of onLines.poles) if (!isOverLimit()) put(pole);
  for (const pole of automaticPoles(around, style.poleEvery, streetPole)) {
    if (!isOverLimit()) put(pole);
  }

  const middle = originOf(anchorsOf(cell));
  const origin = previous && sameValue(previous.origin, middle) ? previous.origin : middle;
  const overLimit = isOverLimit();
  // Nothing is strung past the limit, so that the refusal is quick.
  if (overLimit) buildings.length = 0;
  const allBoxes = new BuildingIndex(buildings, boxesOf, boxes);
  const allMeshes = meshCount > 0 ? new BuildingIndex(buildings, meshesOf, meshes) : undefined;
  return withFixings({
    buildings,
    unplaced,
    overLimit,
    boxes: allBoxes,
    meshes: allMeshes,
    obstacles: obstaclesOf(allBoxes, allMeshes),
    triangles: cell.meshes,
    fixingCount: overLimit ? 0 : fixings,
    streets,
    poleLines: overLimit ? [] : onLines.lines,
    rules: cell.rules ?? DEFAULT_RULES,
    ground,
    origin,
  });
}

export const fixingsById: (layout: Layout) => ReadonlyMap<string, Fixing> = memoize((layout) =>
  indexById(layout.fixings),
);

export const buildingsById: (layout: Layout) => ReadonlyMap<string, PlacedBuilding> = memoize((layout) =>
  indexById(layout.buildings),
);

const ownFixingsById = memoize((building: PlacedBuilding) => indexById(building.fixings));

/** Indexes only the one building, where `fixingsById` indexes the whole cell. */
export function findFixing(layout: Layout, id: string): Fixing | undefined {
  const building = buildingsById(layout).get(id.slice(0, id.indexOf("/")));
  return building && ownFixingsById(building).get(id);
}

/** Metres from a cable within which triangles can bear on it. */
const MESH_REACH = 1;

/** Whether a cable between two points may meet triangles. Among boxes alone it is judged and shaped in closed form. */
export const isAmongMeshes = ({ meshes, ground }: Layout, a: Vec3, b: Vec3): boolean =>
  meshes !== undefined && (ground.level !== undefined || meshes.near(boundsOfLine(a, b), MESH_REACH).length > 0);

/** The same layout with only some of its buildings, for drawing and hit tests. */
export const layoutWithOnly = (layout: Layout, buildings: PlacedBuilding[]): Layout =>
  withFixings({
    ...layout,
    buildings,
    boxes: new BuildingIndex(buildings, boxesOf, layout.boxes),
    meshes: layout.meshes && new BuildingIndex(buildings, meshesOf, layout.meshes),
  });
