// What stands in for the shader's rope and for a chain's links, in an engine that has only standard materials.

import { encode } from "fast-png";
import { addScaled, cross, direction, distance, length2, normalize, subtract, type Vec3 } from "../geometry/vector.ts";
import type { Chain } from "../mesh/cableArt.ts";
import { GROOVE, LINK_PITCH, LINK_WIDTH, LINK_WIRE, RIDGE, ROPE_STRANDS } from "../shader/skin.ts";
import { pointOf } from "./links.ts";
import { type ArtSurface, withoutSlivers } from "./surface.ts";

export interface BodyPictures {
  /** Multiplies the style's colour. Its alpha is a chain's outline. */
  shade: Uint8Array;
  bumps: Uint8Array;
}

interface Texel {
  shade: number;
  opacity: number;
  /** Right, up and out of the picture. */
  normal: Vec3;
}

function paint(width: number, height: number, texelAt: (u: number, v: number) => Texel): BodyPictures {
  const [shades, bumps] = [new Uint8Array(4 * width * height), new Uint8Array(3 * width * height)];
  const byte = (share: number): number => Math.round(255 * share);
  for (let i = 0; i < width * height; i++) {
    const { shade, opacity, normal } = texelAt(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height);
    shades.set([...Array(3).fill(byte(shade ** (1 / 2.2))), byte(opacity)], 4 * i);
    bumps.set(
      normalize(normal).map((part) => byte(0.5 + 0.5 * part)),
      3 * i,
    );
  }
  return {
    shade: encode({ width, height, data: shades, channels: 4 }),
    bumps: encode({ width, height, data: bumps, channels: 3 }),
  };
}

/** A rope's UVs wind round it, so its strands are level stripes. */
export const ropePictures = (): BodyPictures =>
  paint(4, 128, (_, v) => {
    const strand = Math.PI * ((ROPE_STRANDS * v) % 1);
    const shade = GROOVE + (1 - GROOVE) * Math.sqrt(Math.sin(strand));
    return { shade, opacity: 1, normal: [0, RIDGE * Math.cos(strand), 1] };
  });

/** One link face on, and the gap that the next, on the other ribbon, spans. */
export const linkPictures = (): BodyPictures =>
  paint(256, 128, (u, v) => {
    const bend = (LINK_WIDTH - LINK_WIRE) / 2;
    const straight = (LINK_PITCH + LINK_WIRE) / 2 - bend;
    const [along, y] = [(u - 0.5) * 2 * LINK_PITCH, (0.5 - v) * LINK_WIDTH];
    const x = Math.sign(along) * Math.max(0, Math.abs(along) - straight);
    const radius = length2(x, y) || 1e-6;
    const off = (radius - bend) / (LINK_WIRE / 2);
    if (Math.abs(off) >= 1) return { shade: 0.6, opacity: 0, normal: [0, 0, 1] };
    const out = Math.sqrt(1 - off * off);
    return { shade: 0.6 + 0.4 * out, opacity: 1, normal: [(off * x) / radius, (off * y) / radius, out] };
  });

/** Two crossed ribbons along each chain, which carry its links in turn. Real links would be millions of triangles. */
export function chainRibbons(chains: readonly Chain[], origin: Vec3): ArtSurface {
  const [positions, normals, uvs, indices]: number[][] = [[], [], [], []];
  for (const chain of chains) {
    const count = chain.points.length / 5;
    let [u, side]: [number, Vec3] = [0, [1, 0, 0]];
    for (let i = 1; i < count; i++) {
      const ends = [pointOf(chain, i - 1), pointOf(chain, i)];
      const forward = direction(ends[0], ends[1]);
      side = normalize(cross(forward, [0, 1, 0]), side);
      const over = cross(side, forward);
      const links = distance(ends[0], ends[1]) / (2 * LINK_PITCH * chain.radius);
      for (const ribbon of [0, 1]) {
        const wide = normalize(addScaled(over, side, ribbon ? -1 : 1));
        const first = positions.length / 3;
        for (const corner of [0, 1, 2, 3]) {
          const [end, edge] = [corner >> 1, corner & 1];
          positions.push(...subtract(addScaled(ends[end], wide, (0.5 - edge) * LINK_WIDTH * chain.radius), origin));
          normals.push(...normalize(cross(forward, wide)));
          uvs.push(u + ribbon / 2 + end * links, edge);
        }
        indices.push(first, first + 1, first + 3, first, first + 3, first + 2);
      }
      u = (u + links) % 1;
    }
  }
  const flat = {
    positions: new Float32Array(positions),
    uv0: new Float32Array(uvs),
    indices: new Uint32Array(indices),
  };
  return { ...withoutSlivers(flat), normals: new Float32Array(normals) };
}
