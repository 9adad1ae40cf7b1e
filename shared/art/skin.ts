import type { Style } from "../format/style.ts";
import { clamp, round, type Vec3 } from "../geometry/vector.ts";
import { linearColor } from "../mesh/color.ts";
import { LINK_PITCH, ROPE_LAY } from "../shader/skin.ts";
import type { ArtFits } from "./instances.ts";

/** What is painted on a style's cables and strands. */
export interface Skin {
  /** The style's id. */
  style: string;
  /** The paths of its pictures, if they could be read. */
  texture?: string;
  normalMap?: string;
  /** Copies of the pictures to a metre. */
  repeat: number;
  /** A rope's turns to a metre, or 0. */
  twist: number;
  /** A chain's links to a metre, or 0. */
  links: number;
  /** Metres from the camera within which a chain has real links. */
  linkReach: number;
  /** Of those links. The colour is linear. */
  color: Vec3;
  roughness: number;
}

/** At this many of its radii, a link is a few pixels long. */
const LINKS_SEEN_TO = 1_000;

/** Undefined for a bare tube. */
export function skinOf(style: Style, fits: ArtFits): Skin | undefined {
  const { body, radius, roughness } = style;
  const [texture, normalMap] = [style.texture, style.normalMap].map((path) =>
    fits.has(path ?? "") ? path : undefined,
  );
  if (body === "tube" && !texture && !normalMap) return undefined;
  const aspect = fits.get(texture ?? normalMap ?? "")?.width ?? 1;
  return {
    style: style.id,
    texture,
    normalMap,
    repeat: round(1 / (style.textureLength ?? aspect * 2 * Math.PI * radius)),
    twist: body === "rope" ? round(1 / (ROPE_LAY * radius)) : 0,
    links: body === "chain" ? round(1 / (LINK_PITCH * radius)) : 0,
    linkReach: body === "chain" ? round(clamp(LINKS_SEEN_TO * radius, 4, 40)) : 0,
    color: linearColor(style.color).map((channel) => round(channel)) as Vec3,
    roughness,
  };
}

export const skinsOf = (styles: readonly Style[], fits: ArtFits): Skin[] =>
  styles.flatMap((style) => skinOf(style, fits) ?? []);
