import { addScaled, cross, direction, distance, lerp, normalize, type Vec3 } from "../geometry/vector.ts";
import type { Chain } from "../mesh/cableArt.ts";
import { LINK_PITCH, LINK_WIDTH, LINK_WIRE } from "../shader/skin.ts";
import { memoize } from "../util/memo.ts";
import { type Instance, rotationOf } from "./instances.ts";
import type { ArtSurface } from "./surface.ts";

/** One instance is a straight length of this many links. */
export const LINKS_A_LENGTH = 4;
/** Of one style in one cell. Where there would be more, the furthest are drawn as the tube is. */
export const MOST_LINKS = 10_000;
/** Metres that the camera may move before the links near it are found again. */
export const LINK_SLACK = 1;
/** The shader shrinks an instance away between its reach and this many times as far. */
export const GONE_AT = 1.1;
export const LINK_METAL = 0.6;

const [ROUND_AN_END, SIDES] = [4, 4];

/** One length of chain of radius 1, from the origin along +Z. Every other link is turned on its side. */
export function linksSurface(): ArtSurface {
  const [positions, normals, indices]: number[][] = [[], [], []];
  const bend = (LINK_WIDTH - LINK_WIRE) / 2;
  const straight = (LINK_PITCH + LINK_WIRE) / 2 - bend;
  const rings = 2 * ROUND_AN_END;
  for (let link = 0; link < LINKS_A_LENGTH; link++) {
    const wide: Vec3 = link % 2 ? [Math.SQRT1_2, Math.SQRT1_2, 0] : [Math.SQRT1_2, -Math.SQRT1_2, 0];
    const flat = cross([0, 0, 1], wide);
    const first = positions.length / 3;
    for (let ring = 0; ring < rings; ring++) {
      const end = ring < ROUND_AN_END ? 0 : 1;
      const angle = Math.PI * (end + (ring % ROUND_AN_END) / (ROUND_AN_END - 1));
      const out = addScaled([0, 0, Math.sin(angle)], wide, Math.cos(angle));
      const centre = addScaled([0, 0, (link + 0.5) * LINK_PITCH + (end ? -straight : straight)], out, bend);
      for (let side = 0; side < SIDES; side++) {
        const turn = (2 * Math.PI * (side + 0.5)) / SIDES;
        const normal = addScaled(addScaled([0, 0, 0], out, Math.cos(turn)), flat, Math.sin(turn));
        positions.push(...addScaled(centre, normal, 0.6 * LINK_WIRE));
        normals.push(...normal);
        const corner = (onward: number, round: number): number =>
          first + ((ring + onward) % rings) * SIDES + ((side + round) % SIDES);
        indices.push(corner(0, 0), corner(0, 1), corner(1, 1), corner(0, 0), corner(1, 1), corner(1, 0));
      }
    }
  }
  return {
    positions: new Float32Array(positions),
    normals: new Float32Array(normals),
    indices: new Uint32Array(indices),
  };
}

export const pointOf = ({ points }: Chain, index: number): Vec3 => points.slice(5 * index, 5 * index + 3) as Vec3;

/** The same chain, with a point where each of its lengths begins or ends. */
function inLengths(chain: Chain): Chain {
  const { points, radius } = chain;
  const walked = [0];
  for (let i = 1; i < points.length / 5; i++)
    walked.push(walked[i - 1] + distance(pointOf(chain, i - 1), pointOf(chain, i)));
  const whole = walked[walked.length - 1];
  const count = Math.min(MOST_LINKS, Math.max(1, Math.round(whole / (LINKS_A_LENGTH * LINK_PITCH * radius))));
  const even: number[] = [];
  for (let step = 0, i = 1; step <= count; step++) {
    const along = (whole * step) / count;
    while (i < walked.length - 1 && walked[i] < along) i++;
    const share = (along - walked[i - 1]) / (walked[i] - walked[i - 1] || 1);
    for (let k = 0; k < 5; k++) even.push(lerp(points[5 * (i - 1) + k], points[5 * i + k], share));
  }
  return { ...chain, points: even };
}

const lengthsOf = memoize(inLengths);

const ballOf = memoize((chain: Chain): { centre: Vec3; radius: number } => {
  const count = chain.points.length / 5;
  const centre = pointOf(chain, count >> 1);
  return { centre, radius: Math.max(...Array.from({ length: count }, (_, i) => distance(centre, pointOf(chain, i)))) };
});

function lengthAt(chain: Chain, index: number): Instance {
  const { points, radius, phase, cable } = chain;
  const [at, to] = [pointOf(chain, index), pointOf(chain, index + 1)];
  const z = direction(at, to);
  const x = normalize(cross([0, 1, 0], z), [1, 0, 0]);
  const [sway, jerk] = [3, 4].map((k) => (points[5 * index + k] + points[5 * index + 5 + k]) / 2);
  const share = (index + 0.5) / (points.length / 5 - 1);
  const give: Instance["give"] = chain.give && [4 * share * (1 - share) * chain.give[0], chain.give[1]];
  const scale: Vec3 = [radius, radius, distance(at, to) / (LINKS_A_LENGTH * LINK_PITCH)];
  return {
    model: "",
    cable,
    along: 0,
    lit: false,
    give,
    phase,
    sway,
    jerk,
    at,
    rotation: rotationOf(x, cross(z, x), z),
    scale,
  };
}

/** The lengths of chain round an eye, and the metres within which they leave no gap until it has moved by the slack. */
export function linksNear(chains: readonly Chain[], eye: Vec3, reach: number): { lengths: Instance[]; reach: number } {
  const furthest = GONE_AT * reach + LINK_SLACK;
  const near: { chain: Chain; index: number; away: number }[] = [];
  for (const given of chains) {
    const { centre, radius } = ballOf(given);
    if (distance(centre, eye) > radius + furthest) continue;
    const chain = lengthsOf(given);
    for (let index = 0; index < chain.points.length / 5 - 1; index++) {
      const away = distance(pointOf(chain, index), eye);
      if (away < furthest) near.push({ chain, index, away });
    }
  }
  const most = MOST_LINKS / LINKS_A_LENGTH;
  const limit = near.length > most ? near.sort((a, b) => a.away - b.away)[most].away : furthest;
  const lengths = near.slice(0, most).map(({ chain, index }) => lengthAt(chain, index));
  return { lengths, reach: Math.max(0, (limit - LINK_SLACK) / GONE_AT) };
}
