import type { Vec3 } from "../geometry/vector.ts";
import { ALONG_PER_METRE, KIND, radiusCode, SPRITE, STREAKS } from "../shader/layout.ts";
import type { MeshBuilder } from "./meshBuilder.ts";
import { type Station, stationAt } from "./tube.ts";

/** A triangle with no area, which only the shader opens. */
export interface Sprite {
  index: number;
  phase: number;
  /** Where it is and how it moves. For a glow, also its radius. */
  station: Station;
  color: Vec3;
}

const CRACKLE_RADIUS = 0.2;

const SPARKS = [...Array(STREAKS).keys(), SPRITE.crackle];
const UP: Vec3 = [0, 1, 0];

export function sparksAt(tip: Station, phase: number, color: Vec3): Sprite[] {
  const station = stationAt(tip.at, CRACKLE_RADIUS, tip);
  return SPARKS.map((index) => ({ index, phase, station, color }));
}

function addSprite(mesh: MeshBuilder, { index, phase, station, color }: Sprite): void {
  mesh.phase = phase;
  mesh.color = color;
  mesh.code = radiusCode(station.radius);
  mesh.motion = { along: 0, sway: station.sway, jerk: station.jerk };
  const first = mesh.vertexCount;
  for (let corner = 0; corner < 3; corner++) {
    mesh.motion.along = (4 * index + corner) / ALONG_PER_METRE;
    mesh.vertex(station.at, UP);
  }
  mesh.triangle(first, first + 1, first + 2);
}

/** Call it last: glows are see-through, so what is behind them must be drawn first. */
export function addSprites(mesh: MeshBuilder, sprites: readonly Sprite[]): void {
  mesh.kind = KIND.spark;
  for (const sprite of sprites) if (sprite.index < STREAKS) addSprite(mesh, sprite);
  for (const sprite of sprites) if (sprite.index >= STREAKS) addSprite(mesh, sprite);
}
