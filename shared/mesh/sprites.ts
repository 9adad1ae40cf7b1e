import type { Vec3 } from "../geometry/vector.ts";
import { ALONG_PER_METRE, KIND, radiusCode, SPRITE, STREAKS } from "../shader/layout.ts";
import type { MeshBuilder } from "./meshBuilder.ts";
import type { Station } from "./tube.ts";

/** A triangle with no area, which only the shader opens. */
export interface Sprite {
  index: number;
  phase: number;
  /** Where it is and how it moves. For a glow, also its radius. */
  station: Station;
  color: Vec3;
}

const CRACKLE_RADIUS = 0.2;

export function sparksAt(tip: Station, phase: number, color: Vec3): Sprite[] {
  const station = { ...tip, radius: CRACKLE_RADIUS };
  return [...Array(STREAKS).keys(), SPRITE.crackle].map((index) => ({ index, phase, station, color }));
}

/** Call it last: glows are see-through, so what is behind them must be drawn first. */
export function addSprites(mesh: MeshBuilder, sprites: readonly Sprite[]): void {
  const isGlow = ({ index }: Sprite): number => Number(index >= STREAKS);
  mesh.kind = KIND.spark;
  for (const { index, phase, station, color } of sprites.toSorted((p, q) => isGlow(p) - isGlow(q))) {
    mesh.phase = phase;
    mesh.color = color;
    mesh.code = radiusCode(station.radius);
    const first = mesh.vertexCount;
    for (let corner = 0; corner < 3; corner++) {
      mesh.motion = { along: (4 * index + corner) / ALONG_PER_METRE, sway: station.sway, jerk: station.jerk };
      mesh.vertex(station.at, 0, 0, 1, 0);
    }
    mesh.triangle(first, first + 1, first + 2);
  }
}
