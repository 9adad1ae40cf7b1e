import type { State } from "../format/cell.ts";
import { STYLED_LISTS } from "../format/links.ts";
import type { Step } from "../format/problem.ts";
import type { Style } from "../format/style.ts";
import { round } from "../geometry/vector.ts";
import { findStyle } from "../layout/builtIn.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { eachState } from "../runs/looseEnd.ts";
import type { LookUniforms } from "../shader/uniforms.ts";
import { cullMargin, styleUniforms } from "../shader/uniforms.ts";
import { sortedById } from "../util/ids.ts";
import { nodeNames } from "./nodeNames.ts";

/** A style that some cables have in place of the cell's, as `<id>.cell.json` lists it. */
export interface OtherStyle {
  id: string;
  style: Style;
  uniforms: LookUniforms;
  cullMargin: number;
  /** The node of its mesh in each state. */
  nodes: Record<State, string>;
}

export function describeOtherStyles(built: BuiltCell): OtherStyle[] {
  const styles = built.otherStyles();
  const names = eachState((state) =>
    nodeNames(
      `cables_${state}`,
      styles.map(({ id }) => id),
    ),
  );
  return styles.map((style, index) => {
    const uniforms = styleUniforms(style);
    return {
      id: style.id,
      style,
      uniforms,
      cullMargin: round(cullMargin(uniforms)),
      nodes: eachState((state) => names[state][index]),
    };
  });
}

/** The first entry of a cell that gives some cable another style. */
export function whereRestyled({ cell, styles, otherStyles }: BuiltCell): Step[] | undefined {
  for (const list of STYLED_LISTS) {
    const entries: readonly { id: string; style?: string }[] = cell[list] ?? [];
    const entry = sortedById(entries).find(
      ({ style }) => style !== undefined && otherStyles().some((other) => other === findStyle(styles, style)),
    );
    if (entry) return [list, { id: entry.id }, "style"];
  }
  return undefined;
}
