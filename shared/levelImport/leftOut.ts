import { type Bounds, sizeOf } from "../geometry/bounds.ts";
import { touchFinder } from "../geometry/touching.ts";
import { groupedBy } from "../util/groups.ts";
import { type LevelListing, nodesUnder, type SceneNode } from "./levelScene.ts";
import { airInName, detailInName, hintsOf, isNamedAsUnseen } from "./names.ts";

export type WhyLeftOut = "a collision copy" | "a lesser level of detail" | "not solid";

/** Metres. Nothing at least this high and this wide vanishes for one word of its name. */
const [LARGE_HEIGHT, LARGE_WIDTH] = [3, 1.5];

function isMuchAlike(p: Bounds, q: Bounds): boolean {
  const slack = 0.25 * Math.max(...sizeOf(p));
  return [0, 1, 2].every((i) => Math.abs(p.min[i] - q.min[i]) < slack && Math.abs(p.max[i] - q.max[i]) < slack);
}

function lesserDetails(siblings: readonly SceneNode[]): SceneNode[] {
  const levelOf = ({ name }: SceneNode): number => detailInName(name)?.level ?? 0;
  const sets = groupedBy(siblings, ({ name }) => detailInName(name)?.stem ?? name);
  return [...sets.values()].flatMap((set) => {
    const best = Math.min(...set.map(levelOf));
    return set.filter((node) => levelOf(node) > best);
  });
}

/** The nodes that a game would not show as solid things, and why. */
export function leftOutOf({ roots }: LevelListing, scale: number): Map<SceneNode, WhyLeftOut> {
  const nodes = nodesUnder(roots);
  const leftOut = new Map<SceneNode, WhyLeftOut>();
  const plain = nodes.filter(({ name, mesh }) => mesh && !airInName(name) && !isNamedAsUnseen(name));
  const touching = touchFinder(plain, ({ bounds }) => bounds);
  const twinsOf = (node: SceneNode): SceneNode[] =>
    touching(node.bounds, 0).filter((other) => other !== node && isMuchAlike(node.bounds, other.bounds));

  for (const siblings of [roots, ...nodes.map(({ children }) => children)]) {
    for (const node of lesserDetails(siblings)) leftOut.set(node, "a lesser level of detail");
  }
  for (const node of nodes) {
    const level = detailInName(node.name)?.level ?? 0;
    const isBetter = (other: SceneNode): boolean =>
      (detailInName(other.name)?.level ?? 0) < level && !nodesUnder([node]).includes(other);
    if (level > 0 && twinsOf(node).some(isBetter)) leftOut.set(node, "a lesser level of detail");
    if (isNamedAsUnseen(node.name)) leftOut.set(node, "a collision copy");

    const air = airInName(node.name);
    if (!air) continue;
    const [width, height, depth] = sizeOf(node.bounds).map((side) => side * scale);
    const isLarge =
      height >= LARGE_HEIGHT && (Math.max(width, depth) >= LARGE_WIDTH || hintsOf(node.name).includes("pole"));
    const isFloor = hintsOf(node.name).some((hint) => hint === "road" || hint === "ground" || hint === "terrain");
    // Godot puts what is seen of a body under the node that gives it its collision.
    const holdsWhatIsSeen =
      air.isCollision &&
      !node.mesh &&
      nodesUnder([node]).some((each) => plain.includes(each) && twinsOf(each).length === 0);
    if (holdsWhatIsSeen) continue;
    if (air.isAll || !(isLarge || isFloor) || (air.isCollision && twinsOf(node).length > 0))
      leftOut.set(node, air.isCollision ? "a collision copy" : "not solid");
  }
  return leftOut;
}
