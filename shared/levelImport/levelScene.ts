import type { Affine } from "../geometry/affine.ts";
import type { Bounds } from "../geometry/bounds.ts";
import type { Model } from "../models/model.ts";

/** A node of a scene that has triangles in it or under it. All is in the scene's own units and coordinates. */
export interface SceneNode {
  /** Unique in its scene. */
  name: string;
  children: SceneNode[];
  matrix: Affine;
  /** Around it and all that is under it. */
  bounds: Bounds;
  mesh?: SceneMesh;
  /** The fixings that empties under it name. */
  empties: Model["empties"];
}

export interface SceneMesh {
  /** Meshes of one shape have the same model. */
  shape: string;
  /** Around it alone, in the scene and in its own coordinates. */
  bounds: Bounds;
  ownBounds: Bounds;
  /** Its area, and how much of that is upright and in its upper half, as walls are and kerbs are not. */
  area: number;
  wallArea: number;
  /** The node under its middle, if that is named as a road. */
  standsOn?: string;
}

/** A scene without its meshes: all that its tree, its roles and its scale need. It is plain data. */
export interface LevelListing {
  roots: SceneNode[];
  warnings: string[];
}

export interface LevelScene extends LevelListing {
  /** By shape, each in its own coordinates. */
  models: Map<string, Model>;
}

/** Some nodes and all that is under them, parents first. */
export const nodesUnder = (nodes: readonly SceneNode[]): SceneNode[] =>
  nodes.flatMap((node) => [node, ...nodesUnder(node.children)]);
