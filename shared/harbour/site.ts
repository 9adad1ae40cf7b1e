import type { PartShape } from "../format/recipe.ts";
import { makeFrame } from "../geometry/frame.ts";
import { boundsOfPoint, PlanIndex } from "../geometry/planIndex.ts";
import { castRay, makeSolid, type Solid } from "../geometry/solid.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Ground } from "../layout/ground.ts";
import { slopesOf } from "../layout/roofs.ts";
import type { HarbourData, PlacedWinch } from "./data.ts";
import { withBasins } from "./sea.ts";

/** Its id is `building/part`. */
export type SiteBox = Solid & { id: string };

/** What loads and balls collide with. A `Layout` is one. */
export interface Site {
  origin: Vec3;
  ground: Ground;
  boxes: Pick<PlanIndex<SiteBox>, "near" | "items">;
}

/** An entry of a `.cell.json`'s `boxes`. */
export interface ExportedBox {
  id: string;
  centre: Vec3;
  size: Vec3;
  yaw: number;
  shape?: PartShape;
  axis?: "x" | "z";
}

export const indexBoxes = (boxes: readonly ExportedBox[]): Site["boxes"] =>
  new PlanIndex(
    boxes.map(({ id, centre: [x, y, z], size, yaw, shape = "box", axis }) => ({
      id,
      ...makeSolid(makeFrame([x, y - size[1] / 2, z], yaw), size, slopesOf({ shape, axis }, size)),
    })),
  );

/** The middle of a load before play: hanging still, or lying on whatever is in the rope's way. */
export function restingLoad(winch: PlacedWinch, { seas }: HarbourData, { boxes, ground }: Site): Vec3 {
  const { at, length, stretch, loadRadius } = winch;
  const [x, y, z] = at;
  const down = { origin: [x, y - winch.minLength, z] as Vec3, direction: [0, -1, 0] as Vec3 };
  const tops = boxes.near(boundsOfPoint(at)).map((box) => down.origin[1] - (castRay(box, down)?.distance ?? Infinity));
  const floor = Math.max(withBasins(ground, seas)(x, z), ...tops);
  return [x, Math.max(y - length - stretch - loadRadius, floor + loadRadius), z];
}
