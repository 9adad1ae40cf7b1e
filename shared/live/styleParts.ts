import type { Style } from "../format/style.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { colorsOf } from "../mesh/color.ts";
import { TRAIT } from "../mesh/dressing.ts";
import { PART } from "./kit.ts";

/** Something that a cable of a style has or lacks by a roll of its own. */
export interface StylePart {
  kind: (typeof PART)[keyof typeof PART];
  /** Which of the look's rolls decides it. */
  trait: number;
  share: number;
  /** Colours that take turns. Each cable starts at its own. */
  palette: Vec3[];
  /** Metres that it needs below its cable. */
  reach: number;
  /** The style with no part but the body and this one, which every cable then has. */
  alone: Style;
}

const HANGER_REACH = 1.1;

/** The body comes first, and the sparks second. */
export function partsOf(style: Style): StylePart[] {
  const { strands, glow, hangers } = style;
  const colors = colorsOf(style);
  const only = (kept?: object): Style => {
    const shared = <Row extends object>(row: Row): Row => ({ ...row, share: Number(row === kept) });
    return { ...style, strands: strands.map(shared), glow: glow && shared(glow), hangers: hangers.map(shared) };
  };
  const part = (kind: StylePart["kind"], trait: number, row?: { share: number }, palette: Vec3[] = [], reach = 0) => ({
    kind,
    trait,
    share: row?.share ?? 1,
    palette,
    reach,
    alone: only(row),
  });
  return [
    part(PART.body, 0),
    part(PART.sparks, 0),
    ...strands.map((strand, i) => part(PART.strand, TRAIT.strands + i, strand)),
    ...(glow ? [part(PART.strip, TRAIT.strips, glow, colors.strips)] : []),
    ...hangers.map((hanger, i) =>
      part(PART.hanger, TRAIT.hangers + i, hanger, colors.hangers[i], HANGER_REACH * hanger.size),
    ),
  ].filter(({ share }) => share > 0);
}
