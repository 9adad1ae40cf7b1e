// A cable points at its fixings, and they at their buildings, so it cannot be sent to another thread as it is. A square
// of them is sent as one string, which costs the interface nothing until something asks for those cables.

import type { Bounds } from "../../../shared/geometry/bounds.ts";
import { findStyle } from "../../../shared/layout/builtIn.ts";
import { buildingsById, findFixing, type Layout } from "../../../shared/layout/layout.ts";
import type { Site } from "../../../shared/pipeline/site.ts";
import type { Cable, Fault } from "../../../shared/stringing/cable.ts";
import type { CableLists, Square } from "../../../shared/stringing/stringing.ts";
import { memoize } from "../../../shared/util/memo.ts";

export interface PackedSquare {
  key: number;
  count: number;
  bounds: Bounds;
  lists: string;
}

type Blocked = Extract<Fault, { reason: "blocked" }>;
type PackedFault = Exclude<Fault, Blocked> | (Omit<Blocked, "box"> & { box: string; owner: string });
type PackedCable = Omit<Cable, "from" | "to" | "fault" | "style"> & {
  from: string;
  to: string;
  style?: string;
  fault?: PackedFault;
};

const packFault = (fault: Fault | undefined): PackedFault | undefined =>
  fault?.reason === "blocked" ? { ...fault, box: fault.box.id, owner: fault.box.owner.id } : fault;

const packCable = memoize((cable: Cable): string => {
  const packed: PackedCable = {
    ...cable,
    from: cable.from.id,
    to: cable.to.id,
    style: cable.style?.id,
    fault: packFault(cable.fault),
  };
  return JSON.stringify(packed);
});

export const packSquare = memoize(({ key, count, bounds, cables, dropped, banned }: Square): PackedSquare => {
  const lists = [cables, dropped, banned].map((list) => `[${list.map(packCable).join()}]`);
  return { key, count, bounds, lists: `[${lists.join()}]` };
});

function unpackFault(fault: PackedFault | undefined, layout: Layout): Fault | undefined {
  if (fault?.reason !== "blocked") return fault;
  const { owner, ...rest } = fault;
  const box = buildingsById(layout)
    .get(owner)
    ?.boxes.find(({ id }) => id === fault.box);
  return box && { ...rest, box };
}

function unpackLists(text: string, { layout, styles }: Site): CableLists {
  const [cables, dropped, banned] = (JSON.parse(text) as PackedCable[][]).map((list) =>
    list.flatMap((packed): Cable[] => {
      const [from, to] = [findFixing(layout, packed.from), findFixing(layout, packed.to)];
      const style = packed.style === undefined ? undefined : findStyle(styles, packed.style);
      return from && to ? [{ ...packed, from, to, style, fault: unpackFault(packed.fault, layout) }] : [];
    }),
  );
  return { cables, dropped, banned };
}

/** A square is reused across edits. It asks for the latest site each time, so that old layouts can be freed. */
export function unpackSquare({ lists: text, ...summary }: PackedSquare, latestSite: () => Site): Square {
  let unpacked: CableLists | undefined;
  const lists = (): CableLists => {
    unpacked ??= unpackLists(text, latestSite());
    return unpacked;
  };
  return {
    ...summary,
    get cables() {
      return lists().cables;
    },
    get dropped() {
      return lists().dropped;
    },
    get banned() {
      return lists().banned;
    },
  };
}
