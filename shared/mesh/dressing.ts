import type { Style } from "../format/style.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Piece } from "../shapes/shapeCable.ts";
import type { Cable } from "../stringing/cable.ts";
import type { CableArt } from "./cableArt.ts";
import type { StyleColors } from "./color.ts";
import type { FreeSpace } from "./freeSpace.ts";
import type { MeshBuilder } from "./meshBuilder.ts";
import type { Sprite } from "./sprites.ts";

/** What each trait needs in order to dress one piece of one cable. */
export interface Dressing {
  mesh: MeshBuilder;
  /** Drawn after all the cables. */
  sprites: Sprite[];
  /** What is drawn as instances, and so is not in the mesh. */
  art: CableArt;
  cable: Cable;
  style: Style;
  colors: StyleColors;
  role: Piece["role"];
  /** The source of the cable's rolls for its looks. It is the same in every state. */
  hash: number;
  space: FreeSpace;
  /** Level, and across the way that the cable runs. */
  side: Vec3;
}

/** The index of the random roll for each trait of a style. A trait that is a list takes one for each entry. */
export const TRAIT = { wander: 1, knots: 2, strips: 3, fray: 4, strands: 10, hangers: 20 } as const;
