import type { Vec3 } from "../../shared/geometry/vector.ts";
import type { Glow } from "../../shared/mesh/glows.ts";

/** The light of any number of glows, on a grid. Walls do not stop it. */
export interface LightField {
  /** The corner of the grid, and its size in metres. */
  min: Vec3;
  size: Vec3;
  counts: Vec3;
  /** RGBA. A byte is the square root of the light's share of `BRIGHTEST`. */
  texels: Uint8Array;
}

export const BRIGHTEST = 2.5;
const MOST_TEXELS = 200_000;
/** Metres between texels, at best, and past the outermost glows. */
const [FINEST, MARGIN] = [0.6, 11];
/** Two blurs, each of a width in metres and a weight, add up to about the inverse square from 1 m to 9 m. */
const BLURS = [
  [0.6, 14],
  [2, 60],
];

/** A running average, there and back twice, is nearly round, and costs the same whatever its width. */
function blur(values: Float32Array, counts: Vec3, width: number): void {
  const kept = Math.exp(-1 / width);
  let stride = 3;
  for (const count of counts) {
    const span = stride * count;
    for (let pass = 0; pass < 2; pass++) {
      for (let start = 0; start < values.length; start += span) {
        const end = start + span;
        for (let i = start + stride; i < end; i++) values[i] += kept * (values[i - stride] - values[i]);
        for (let i = end - stride - 1; i >= start; i--) values[i] += kept * (values[i + stride] - values[i]);
      }
    }
    stride = span;
  }
}

/** Shares a glow among the eight texels round it. */
function deposit(values: Float32Array, counts: Vec3, place: number[], light: Vec3): void {
  for (let corner = 0; corner < 8; corner++) {
    let [index, share] = [0, 1];
    for (let axis = 2; axis >= 0; axis--) {
      const texel = Math.floor(place[axis]) + ((corner >> axis) & 1);
      share *= 1 - Math.abs(place[axis] - texel);
      index = index * counts[axis] + Math.max(0, Math.min(counts[axis] - 1, texel));
    }
    for (let channel = 0; channel < 3; channel++) values[3 * index + channel] += share * light[channel];
  }
}

const perAxis = (value: (axis: number) => number): Vec3 => [value(0), value(1), value(2)];

export function lightField(glows: readonly Glow[]): LightField {
  const first = glows[0]?.at ?? [0, 0, 0];
  const min = perAxis((axis) => glows.reduce((least, { at }) => Math.min(least, at[axis]), first[axis]) - MARGIN);
  const max = perAxis((axis) => glows.reduce((most, { at }) => Math.max(most, at[axis]), first[axis]) + MARGIN);
  const extent = perAxis((axis) => max[axis] - min[axis]);
  const step = Math.max(
    FINEST,
    Math.cbrt((extent[0] * extent[1] * extent[2]) / MOST_TEXELS),
    Math.max(...extent) / 255,
  );
  const counts = perAxis((axis) => Math.ceil(extent[axis] / step));
  const total = counts[0] * counts[1] * counts[2];

  const [values, sum] = [new Float32Array(3 * total), new Float32Array(3 * total)];
  for (const { at, light } of glows) {
    deposit(
      values,
      counts,
      perAxis((axis) => (at[axis] - min[axis]) / step - 0.5),
      light,
    );
  }
  for (const [width, weight] of BLURS) {
    blur(values, counts, width / step);
    const perVolume = weight / step ** 3;
    for (let i = 0; i < sum.length; i++) sum[i] += values[i] * perVolume;
  }

  const texels = new Uint8Array(4 * total);
  for (let i = 0; i < total; i++) {
    // Bright light is eased off as a whole, so that it keeps its hue.
    const limit = BRIGHTEST + Math.max(sum[3 * i], sum[3 * i + 1], sum[3 * i + 2]);
    for (let channel = 0; channel < 3; channel++)
      texels[4 * i + channel] = 255 * Math.sqrt(sum[3 * i + channel] / limit);
  }
  return { min, size: perAxis((axis) => counts[axis] * step), counts, texels };
}
