import { memo, type ReactNode, useMemo, useState } from "react";
import { tiler } from "../../../shared/geometry/tiles.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import type { Square } from "../../../shared/stringing/stringing.ts";
import { FAULT } from "../../viewport/looks.ts";
import { type Marker, Markers } from "../../viewport/Markers.tsx";
import { Strokes } from "../../viewport/Strokes.tsx";
import { ghostLine, useGhosts } from "./cables.ts";

const TOO_LOW = "#ffd23f";
const BANNED = "#8d7bff";
/** Metres a side. An edit redraws the ghosts of its own blocks only. */
const BLOCK = 96;

const GhostsOf = memo(({ squares, sagScale }: { squares: readonly Square[]; sagScale: number }): ReactNode => {
  const dropped = squares.flatMap((square) => square.dropped);
  const marks = dropped.flatMap(({ fault }): Marker[] => {
    if (!fault) return [];
    return [
      fault.reason === "tooLow"
        ? { at: fault.at, shape: "diamond", color: TOO_LOW, size: 14 }
        : { at: fault.at, shape: "cross", color: FAULT, size: 15 },
    ];
  });
  const linesOf = (cables: readonly Cable[]) => cables.map((cable) => ghostLine(cable, sagScale));
  const blocked = linesOf(dropped.filter(({ fault }) => fault?.reason !== "tooLow"));
  const low = linesOf(dropped.filter(({ fault }) => fault?.reason === "tooLow"));
  const banned = linesOf(squares.flatMap((square) => square.banned));
  return (
    <>
      <Strokes lines={blocked} color={FAULT} width={1.5} opacity={0.6} onTop={false} />
      <Strokes lines={low} color={TOO_LOW} width={1.5} opacity={0.7} onTop={false} />
      <Strokes lines={banned} color={BANNED} width={1.5} opacity={0.8} onTop={false} />
      <Markers markers={marks} />
    </>
  );
});

function Ghosts({ built: { stringing, style } }: { built: BuiltCell }): ReactNode {
  const [tile] = useState(() => tiler((square: Square) => square.bounds.min));
  const blocks = useMemo(() => tile(stringing.squares, BLOCK), [tile, stringing]);
  return blocks.map(({ key, items }) => <GhostsOf key={key} squares={items} sagScale={style.sagScale} />);
}

/** Cables that were dropped or banned, marked where they hit or hang too low. */
export default function GhostLayer({ built }: { built: BuiltCell }): ReactNode {
  return useGhosts((ghosts) => ghosts.shown || ghosts.isPeeking) && <Ghosts built={built} />;
}
