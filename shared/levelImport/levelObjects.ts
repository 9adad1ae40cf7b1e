import type { Role } from "../format/levelSource.ts";
import { type Affine, composed, determinant, IDENTITY, scaling, transformedBounds } from "../geometry/affine.ts";
import { type Bounds, sizeOf, unionOf } from "../geometry/bounds.ts";
import { touchingSets } from "../geometry/touching.ts";
import { scale as scaled, type Vec3 } from "../geometry/vector.ts";
import type { Model } from "../models/model.ts";
import { groupedBy } from "../util/groups.ts";
import { guessRoles } from "./guessRoles.ts";
import { leftOutOf, type WhyLeftOut } from "./leftOut.ts";
import type { LevelListing, SceneMesh, SceneNode } from "./levelScene.ts";
import { hintsOf, isNamedAsGroup } from "./names.ts";

/** What a designer can say of a scene. Nodes go by their names. */
export interface LevelChoices {
  /** Metres in a unit of the scene. */
  scale: number;
  /** Of found fixings; 1 is the usual. */
  density: number;
  /** A node's role goes to all that is under it and has none of its own. The others are guessed. */
  roles: ReadonlyMap<string, Role>;
  /** Nodes whose children are objects of their own. */
  opened: readonly string[];
  /** Lists of nodes that are each one object, named after the first. */
  joined: readonly (readonly string[])[];
}

export const NO_CHOICES: LevelChoices = { scale: 1, density: 1, roles: new Map(), opened: [], joined: [] };

export type DrawnNode = SceneNode & { mesh: SceneMesh };

/** What becomes one building of the cell. */
export interface LevelObject {
  /** That of its top node. */
  name: string;
  role: Role;
  whyLeftOut?: WhyLeftOut;
  /** The nodes whose meshes it is made of. */
  drawn: DrawnNode[];
  /** From its own frame into the cell. All from here on is in metres. */
  matrix: Affine;
  bounds: Bounds;
  empties: Model["empties"];
}

/** Metres. A wider group is never taken for one building. */
const WIDEST_OBJECT = 30;
const MOST_GUESSED_PARTS = 500;
const TOUCHING = 0.1;

const planArea = (bounds: Bounds): number => sizeOf(bounds)[0] * sizeOf(bounds)[2];

/** Whether what is under a node is the parts of one thing, and not several things. */
function looksLikeOne(node: SceneNode, members: readonly DrawnNode[], scale: number): boolean {
  if (members.length <= 1) return true;
  const all = members.map(({ mesh }) => mesh.bounds);
  const [width, , depth] = sizeOf(unionOf(all));
  if (Math.max(width, depth) * scale > WIDEST_OBJECT || members.length > MOST_GUESSED_PARTS) return false;
  const isNamed = ["building", "pole", "prop"].includes(hintsOf(node.name)[0]);
  const hasGround = members.some(({ name }) => ["terrain", "road", "ground"].includes(hintsOf(name)[0]));
  const hasBody = all.some((bounds) => planArea(bounds) > 0.5 * width * depth && sizeOf(bounds)[1] * scale > 1.5);
  return (isNamed || (hasBody && !hasGround)) && touchingSets(all, (each) => each, TOUCHING / scale).length === 1;
}

interface Gathered {
  tops: SceneNode[];
  nodes: SceneNode[];
  given: Role | undefined;
  above: string[];
}

const isDrawn = (node: SceneNode): node is DrawnNode => node.mesh !== undefined;

function gather(listing: LevelListing, choices: LevelChoices, leftOut: Map<SceneNode, WhyLeftOut>): Gathered[] {
  const { roles, scale } = choices;
  const opened = new Set(choices.opened);
  const joins = new Map(choices.joined.flatMap((names) => names.map((name) => [name, names])));
  const joined = new Map<readonly string[], Gathered>();
  const found: Gathered[] = [];
  const standsApart = (node: SceneNode): boolean => roles.has(node.name) || leftOut.has(node) || joins.has(node.name);
  const membersOf = (node: SceneNode): SceneNode[] => [
    node,
    ...node.children.filter((child) => !standsApart(child)).flatMap(membersOf),
  ];

  function visit(node: SceneNode, inherited: Role | undefined, above: string[], isLoneRoot: boolean): void {
    const given = roles.get(node.name) ?? (leftOut.has(node) ? "ignored" : inherited);
    const join = joins.get(node.name);
    const members = membersOf(node);
    const isOpen =
      opened.has(node.name) ||
      (!node.mesh && (isLoneRoot || isNamedAsGroup(node.name))) ||
      (given !== "ignored" && !looksLikeOne(node, members.filter(isDrawn), scale));
    const nodes = isOpen && !join ? [node] : members;
    const object = (join && joined.get(join)) ?? { tops: [], nodes: [], given, above };
    if (object.tops.length === 0) found.push(object);
    if (join) joined.set(join, object);
    if (join?.[0] === node.name) object.given = given;
    object.tops[join?.[0] === node.name ? "unshift" : "push"](node);
    object.nodes.push(...nodes);
    const taken = new Set(nodes);
    for (const child of nodes.flatMap(({ children }) => children).filter((each) => !taken.has(each))) {
      visit(child, given, [node.name, ...above], isLoneRoot && !node.mesh && node.children.length === 1);
    }
  }
  for (const root of listing.roots) visit(root, undefined, [], listing.roots.length === 1);
  return found.filter(({ nodes }) => nodes.some(isDrawn));
}

/** A scene's nodes as objects, each with its role. Every mesh is in exactly one. */
export function objectsOf(listing: LevelListing, choices: LevelChoices): LevelObject[] {
  const toMetres = scaling([choices.scale, choices.scale, choices.scale]);
  const leftOut = leftOutOf(listing, choices.scale);
  const objects = gather(listing, choices, leftOut).map(({ tops, nodes, given, above }) => {
    const drawn = nodes.filter(isDrawn);
    const total = (key: "area" | "wallArea"): number => drawn.reduce((sum, { mesh }) => sum + mesh[key], 0);
    // The node of a lone mesh is its truest frame: the nodes above it may only be wrapping.
    const { matrix } = drawn.length === 1 ? drawn[0] : tops[0];
    return {
      name: tops[0].name,
      given,
      whyLeftOut: given === "ignored" ? leftOut.get(tops[0]) : undefined,
      drawn,
      matrix: composed(toMetres, determinant(matrix) === 0 ? IDENTITY : matrix),
      bounds: transformedBounds(toMetres, unionOf(drawn.map(({ mesh }) => mesh.bounds))),
      empties: nodes.flatMap(({ empties }) => empties.map((each) => ({ ...each, at: scaled(each.at, choices.scale) }))),
      names: [tops[0].name, ...(drawn.length === 1 ? [drawn[0].name] : []), ...above.slice(0, 1)],
      walls: total("wallArea") / (total("area") || 1),
    };
  });
  const solid = objects.filter(({ given }) => given !== "ignored");
  const guesses = new Map(guessRoles(solid).map((role, index) => [solid[index], role]));
  const houses = solid.filter((object) => (object.given ?? guesses.get(object)) === "building");
  const housesOn = groupedBy(houses, ({ drawn }) => drawn.find(({ mesh }) => mesh.standsOn)?.mesh.standsOn);
  for (const object of solid.filter((each) => guesses.get(each) === "road")) {
    const carried = object.drawn.reduce((sum, { name }) => sum + (housesOn.get(name)?.length ?? 0), 0);
    // Nobody builds in a street: what most of the houses stand on is the town's paving, with its yards and squares.
    if (carried >= Math.max(2, houses.length / 2)) guesses.set(object, "ground");
  }
  return objects.map((object): LevelObject => {
    const { given, names: _names, walls: _walls, ...rest } = object;
    return { ...rest, role: given ?? guesses.get(object) ?? "ignored" };
  });
}

/** The centre of its base. */
export const footOf = ({ bounds: { min, max } }: Pick<LevelObject, "bounds">): Vec3 => [
  (min[0] + max[0]) / 2,
  min[1],
  (min[2] + max[2]) / 2,
];
