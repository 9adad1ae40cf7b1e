/** The height of the ground at a place in plan. Nothing else may assume where the ground is. */
export type Ground = (x: number, z: number) => number;

export const FLAT_GROUND: Ground = () => 0;
