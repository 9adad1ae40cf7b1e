import { useEffect, useState } from "react";
import type { State } from "../../../shared/format/cell.ts";
import type { Style } from "../../../shared/format/style.ts";
import { countCosts } from "../../../shared/pipeline/budget.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { type RecipesAndStyles, type Site, siteBuilder } from "../../../shared/pipeline/site.ts";
import { count } from "../../../shared/util/count.ts";
import { sameItems } from "../../../shared/util/differences.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { CellWorker } from "../../editor/stringing/CellWorker.ts";
import { capitalised } from "../../ui/words.ts";
import type { Slot } from "./arrange.ts";

/** Each slot that is ready, by its key. */
export type Panes = ReadonlyMap<string, BuiltCell>;

export const styleName = ({ id, name }: Style): string => name || capitalised(id);

export function figuresOf(built: BuiltCell, state: State): string {
  const { cables, triangles } = countCosts(built, state);
  const cost = built.isOverLimit() ? "too many triangles to draw" : `${triangles.toLocaleString("en")} triangles`;
  return `${count(cables, "cable")} · ${cost}`;
}

/** One core is left to the interface. */
const mostAtOnce = (): number => Math.max(1, navigator.hardwareConcurrency - 1);

interface Stringer {
  siteOf: ReturnType<typeof siteBuilder>;
  worker: CellWorker;
}

const looksAlike = (old: BuiltCell | undefined, built: BuiltCell, state: State): boolean =>
  old?.layout === built.layout && old.wires === built.wires && sameItems(old.tiles(state), built.tiles(state));

/** Strings each style in a worker of its own. `shares` tells how far each slot that is being worked on has got. */
export function usePanes(
  source: RecipesAndStyles,
  { cell, layout }: Site,
  slots: readonly Slot[],
): { panes: Panes; shares: ReadonlyMap<string, number> } {
  const [stringers] = useState(() => new Map<string, Stringer>());
  const [firstLayout] = useState(layout);
  const [panes, setPanes] = useState<Panes>(new Map());
  const [shares, setShares] = useState<ReadonlyMap<string, number>>(new Map());

  useEffect(() => {
    let isOutdated = false;
    async function fill(style: string): Promise<void> {
      const stringer = stringers.get(style) ?? { siteOf: siteBuilder(firstLayout), worker: new CellWorker() };
      stringers.set(style, stringer);
      const site = stringer.siteOf(source, { ...cell, style });
      for (const { key, state } of slots.filter((slot) => slot.style === style)) {
        const report = (share: number): void => setShares((known) => new Map(known).set(key, share));
        const strung = await stringer.worker.string(source, site, state, report);
        if (!strung || isOutdated) return;
        setPanes((shown) =>
          looksAlike(shown.get(key), strung.built, state) ? shown : new Map(shown).set(key, strung.built),
        );
      }
    }

    const styles = new Set(slots.map(({ style }) => style));
    for (const [style, { worker }] of stringers) if (!styles.has(style)) worker.stop();
    setPanes((shown) => new Map([...shown].filter(([key]) => slots.some((slot) => slot.key === key))));
    setShares(new Map());
    const waiting = styles.values();
    const fillInTurn = async (): Promise<void> => {
      for (const style of waiting)
        if (!isOutdated) await reportingFailure("A pane could not be strung", () => fill(style));
    };
    for (let lane = 0; lane < mostAtOnce(); lane++) void fillInTurn();
    return () => {
      isOutdated = true;
    };
  }, [source, cell, slots, stringers, firstLayout]);

  useEffect(
    () => () => {
      for (const { worker } of stringers.values()) worker.stop();
    },
    [stringers],
  );
  return { panes, shares };
}
