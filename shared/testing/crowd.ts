import type { Project } from "../format/project.ts";
import { roll } from "../geometry/hash.ts";
import { round } from "../geometry/vector.ts";
import { referenceStreet } from "./referenceStreet.ts";

/** Where the house with this index stands: x, z and yaw. */
export const CROWDS: Record<string, (index: number) => number[]> = {
  "on one spot": () => [0, 0, 0],
  "in two heaps that face each other": (index) => [0, index % 2 ? 9 : -9, index % 2 ? 210 : 30],
  "a centimetre apart": (index) => [index / 100, 0, 30],
  "strewn over 20 m": (index) => [20 * roll(index, 0), 20 * roll(index, 1), 360 * roll(index, 2)],
  "strewn over 100 m": (index) => [100 * roll(index, 0), 100 * roll(index, 1), 360 * roll(index, 2)],
};

/** The reference street, with more of its houses heaped on each other beside it. */
export function crowd(houses: number, name: string): Project {
  const street = referenceStreet();
  const [cell] = street.cells;
  const heap = Array.from({ length: houses }, (_, index) => {
    const [x, z, yaw] = CROWDS[name](index).map((value) => round(value));
    return {
      id: `heap-${index}`,
      recipe: street.recipes[index % 3].id,
      at: [x + 10, 0, z + 36] as [number, number, number],
      yaw,
    };
  });
  return { ...street, cells: [{ ...cell, buildings: [...cell.buildings, ...heap] }] };
}
