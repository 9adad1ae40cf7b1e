import type { Role } from "../format/levelSource.ts";
import { sizeOf } from "../geometry/bounds.ts";
import { scale as scaled, type Vec3 } from "../geometry/vector.ts";
import type { LevelObject } from "./levelObjects.ts";
import type { SceneNode } from "./levelScene.ts";

/** A line of the scene's tree: an object, or a group of them. */
export interface TreeRow {
  name: string;
  /** In metres. */
  size: Vec3;
  /** Absent on a group, which has only `children`. */
  role?: Role;
  object?: LevelObject;
  children: TreeRow[];
}

/** The scene's tree down to its objects. A node that only wraps one other is passed over. */
export function treeOf(roots: readonly SceneNode[], objects: readonly LevelObject[], scale: number): TreeRow[] {
  const byName = new Map(objects.map((object) => [object.name, object]));
  function rowsOf({ name, bounds, children: nodes }: SceneNode): TreeRow[] {
    const [object, children] = [byName.get(name), nodes.flatMap(rowsOf)];
    if (object) return [{ name, size: sizeOf(object.bounds), role: object.role, object, children }];
    return children.length > 1 ? [{ name, size: scaled(sizeOf(bounds), scale), children }] : children;
  }
  return roots.flatMap(rowsOf);
}

/** Some rows and all that are under them, parents first. */
export const rowsUnder = (rows: readonly TreeRow[]): TreeRow[] =>
  rows.flatMap((row) => [row, ...rowsUnder(row.children)]);

/** The roles that some rows have between them. */
export const rolesUnder = (rows: readonly TreeRow[]): Role[] => [
  ...new Set(rowsUnder(rows).flatMap(({ role }) => role ?? [])),
];
