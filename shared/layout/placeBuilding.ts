import type { Building } from "../format/cell.ts";
import { ExpressionError } from "../format/expression.ts";
import type { Step } from "../format/problem.ts";
import type { FixingKind, Recipe, RecipeKind } from "../format/recipe.ts";
import { affineOfPlacement, composed } from "../geometry/affine.ts";
import { directionToWorld, makeFrame, type Placement, toLocal, toWorld } from "../geometry/frame.ts";
import { combine, hashText } from "../geometry/hash.ts";
import { boundsOfPoint, type PlanBounds, PlanIndex } from "../geometry/planIndex.ts";
import { planBoundsOf, type Solid } from "../geometry/solid.ts";
import type { Vec2, Vec3 } from "../geometry/vector.ts";
import { type PlacedMesh, placeMesh } from "../obstacles/meshSurfaces.ts";
import type { Meshes } from "../obstacles/triangles.ts";
import { findById, indexById, sortedById } from "../util/ids.ts";
import { didYouMean } from "../util/nearest.ts";
import { modelToBuilding, trianglesOf } from "./partMeshes.ts";
import { boxedParts, isCoarse } from "./partSolids.ts";
import { type LocalFixing, resolveFixing } from "./resolveFixing.ts";
import { type LocalPart, type ResolvedRecipe, resolveRecipe } from "./resolveRecipe.ts";

/** A part where it stands in the cell. */
export interface Box extends Solid {
  /** `building/part`. */
  id: string;
  owner: PlacedBuilding;
  local: LocalPart;
  /** It only outlines some triangles, and cables meet those in its place. */
  coarse: boolean;
}

/** A fixing point where it stands in the cell. */
export interface Fixing {
  /** `building/part/fixing`. */
  id: string;
  hash: number;
  kind: FixingKind;
  at: Vec3;
  facing: Vec3;
  owner: PlacedBuilding;
  local: LocalFixing;
  /** Added to this building alone, not to its recipe. */
  own: boolean;
  /** It is the end of a run that needs no bracket, such as a tie. */
  bare?: boolean;
}

/** A building's entry in the cell, or one made up for an automatic pole. */
export interface BuildingEntry extends Building {
  /** The id of the pole line that it stands on. The pick leaves such a pole alone. */
  line?: string;
  lean?: Vec2;
  /** Where an automatic pole would be, had the designer not moved or turned it. */
  station?: Pick<Building, "at" | "yaw">;
}

/** Its bounds take in its boxes and its fixings. */
export interface PlacedBuilding extends PlanBounds {
  id: string;
  kind: RecipeKind;
  source: BuildingEntry;
  automatic: boolean;
  frame: Placement;
  resolved: ResolvedRecipe;
  /** The parts that collide. */
  boxes: Box[];
  /** The parts that collide by their triangles, as far as those have been read. */
  meshes: PlacedMesh<Box>[];
  fixings: Fixing[];
  /** Fixings of its own that could not be placed, with paths from the building's entry. */
  faults: ResolvedRecipe["faults"];
}

function stretched({ size, slopes }: LocalPart, [x, y, z]: Vec3): Pick<Solid, "size" | "slopes"> {
  return {
    size: [size[0] * Math.abs(x), size[1] * y, size[2] * Math.abs(z)],
    slopes: slopes.map(({ base, perX, perZ }) => ({ base: base * y, perX: (perX * y) / x, perZ: (perZ * y) / z })),
  };
}

export function placePart(owner: PlacedBuilding, local: LocalPart): Box {
  const { yaw, cos, sin, scale } = owner.frame;
  const { size, slopes } = scale ? stretched(local, scale) : local;
  const at = toWorld(owner.frame, local.at);
  const { minX, minZ, maxX, maxZ } = planBoundsOf({ at, yaw, cos, sin }, size);
  const coarse = isCoarse(owner.resolved, local);
  return {
    id: `${owner.id}/${local.id}`,
    owner,
    local,
    coarse,
    at,
    yaw,
    cos,
    sin,
    size,
    slopes,
    minX,
    minZ,
    maxX,
    maxZ,
  };
}

function deckTest({ source: { decks }, frame }: PlacedBuilding): PlacedMesh<Box>["isDeck"] {
  if (!decks?.length) return undefined;
  const index = new PlanIndex(
    decks.map(([minX, low, minZ, maxX, high, maxZ]) => ({ minX, minZ, maxX, maxZ, low, high })),
  );
  return (p) => {
    const local = toLocal(frame, p);
    return index.near(boundsOfPoint(local)).some(({ low, high }) => local[1] >= low && local[1] <= high);
  };
}

function meshesOn(owner: PlacedBuilding, meshes: Meshes): PlacedMesh<Box>[] {
  return owner.resolved.parts.flatMap((local) => {
    const { surface: use, collides } = local.source;
    const triangles = trianglesOf(local.source, meshes);
    if (!use || !collides || !triangles) return [];
    const toWorld = composed(affineOfPlacement(owner.frame), modelToBuilding(triangles.bounds, local));
    const part = owner.boxes.find((box) => box.local === local) ?? placePart(owner, local);
    return [placeMesh({ triangles, toWorld, use, part, isDeck: use === "solid" ? deckTest(owner) : undefined })];
  });
}

/** One whose part is gone, or whose id the recipe has too, is left out. */
function foundFixings({ source: { found = [] }, resolved }: PlacedBuilding): LocalFixing[] {
  if (found.length === 0) return [];
  const [parts, shared] = [indexById(resolved.parts), indexById(resolved.fixings)];
  return sortedById(found).flatMap((entry) => {
    const part = parts.get(entry.part);
    return part && !shared.has(`${part.id}/${entry.id}`) ? resolveFixing(entry, part, resolved.parameters) : [];
  });
}

function ownFixings({ source, resolved, faults }: PlacedBuilding, given: readonly LocalFixing[]): LocalFixing[] {
  if (!source.fixings?.length) return [];
  // It may take the id of one that is switched off, so moving a recipe's fixing on one building breaks no link.
  const taken = new Set(given.map(({ id }) => id).filter((id) => !source.off?.includes(id)));
  return sortedById(source.fixings).flatMap((fixing) => {
    const path: Step[] = ["fixings", { id: fixing.id }];
    try {
      const part = findById(resolved.parts, fixing.part);
      const partIds = resolved.parts.map(({ id }) => id);
      if (!part)
        throw new ExpressionError(`its recipe has no part "${fixing.part}"${didYouMean(fixing.part, partIds)}`);
      const made = resolveFixing(fixing, part, resolved.parameters);
      const twin = made.find(({ id }) => taken.has(id));
      if (twin) throw new ExpressionError(`duplicate id: the building already has a fixing "${twin.id}"`);
      for (const { id } of made) taken.add(id);
      return made;
    } catch (error) {
      if (!(error instanceof ExpressionError)) throw error;
      faults.push({ path, message: error.message });
      return [];
    }
  });
}

function growToHold(bounds: PlanBounds, minX: number, minZ: number, maxX: number, maxZ: number): void {
  bounds.minX = Math.min(bounds.minX, minX);
  bounds.minZ = Math.min(bounds.minZ, minZ);
  bounds.maxX = Math.max(bounds.maxX, maxX);
  bounds.maxZ = Math.max(bounds.maxZ, maxZ);
}

export function placeBuilding(
  source: BuildingEntry,
  recipe: Recipe,
  automatic = false,
  meshes?: Meshes,
): PlacedBuilding {
  const resolved = resolveRecipe(recipe, source.parameters);
  const frame: Placement = makeFrame(source.at, source.yaw);
  if (source.scale) frame.scale = source.scale;
  if (source.lean) frame.lean = source.lean;
  const { id } = source;
  const [x, , z] = source.at;
  // What floats gets no automatic cables.
  const kind = automatic ? "pole" : source.float ? "prop" : recipe.kind;
  const owner: PlacedBuilding = {
    id,
    kind,
    source,
    automatic,
    frame,
    resolved,
    boxes: [],
    meshes: [],
    fixings: [],
    faults: [],
    minX: x,
    minZ: z,
    maxX: x,
    maxZ: z,
  };
  for (const part of boxedParts(resolved)) owner.boxes.push(placePart(owner, part));
  if (meshes) owner.meshes = meshesOn(owner, meshes);

  const ownerHash = hashText(id);
  const prefix = `${id}/`;
  const place = (local: LocalFixing, own: boolean): void => {
    // The fixings of one wall come in a run, and share its direction.
    const last = owner.fixings.at(-1);
    const isAlike = last?.local.facing[0] === local.facing[0] && last.local.facing[2] === local.facing[2];
    owner.fixings.push({
      id: prefix + local.id,
      hash: combine(ownerHash, local.hash),
      kind: local.kind,
      at: toWorld(frame, local.at),
      facing: isAlike ? last.facing : directionToWorld(frame, local.facing),
      owner,
      local,
      own,
    });
  };
  const off = source.off && new Set(source.off);
  const given = source.found ? [...resolved.fixings, ...foundFixings(owner)] : resolved.fixings;
  for (const local of given) if (!off?.has(local.id)) place(local, false);
  for (const local of ownFixings(owner, given)) place(local, true);
  for (const box of owner.boxes) growToHold(owner, box.minX, box.minZ, box.maxX, box.maxZ);
  for (const mesh of owner.meshes) growToHold(owner, mesh.minX, mesh.minZ, mesh.maxX, mesh.maxZ);
  for (const { at } of owner.fixings) growToHold(owner, at[0], at[2], at[0], at[2]);
  return owner;
}

/** The point of the wall or the pole that a fixing's bracket reaches. */
export const mountOf = ({ owner, local }: Fixing): Vec3 => toWorld(owner.frame, local.root);

/** Whether it is one of those that were found on its building, and not its recipe's or the designer's. */
export const isFound = ({ owner, local }: Fixing): boolean =>
  owner.source.found?.some((entry) => entry === local.source) ?? false;

/** The fixings that a building would have if none were switched off, moved or added by hand. */
export const uneditedFixings = ({ source, resolved }: PlacedBuilding): Fixing[] =>
  placeBuilding({ ...source, off: undefined, fixings: undefined }, resolved.recipe).fixings;

/** Metres. */
const TALLEST_LAMP = 6;

/** A level's low pole, such as a street lamp. It takes drops, but neither carries a line of tall poles nor replaces one. */
export const isLamp = ({ kind, meshes, frame }: PlacedBuilding): boolean =>
  kind === "pole" && meshes.length > 0 && meshes.every(({ maxY }) => maxY - frame.at[1] < TALLEST_LAMP);
