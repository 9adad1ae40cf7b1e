import type { ReactNode } from "react";
import { lostInUse } from "../../../shared/edits/relink.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { FAULT } from "../../viewport/looks.ts";
import { Markers } from "../../viewport/Markers.tsx";

/** Where the fixings were that cables and wires still wait for. */
export default function LostFixings({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const lost = lostInUse(cell);
  return (
    lost.length > 0 && <Markers onTop markers={lost.map(({ at }) => ({ at, shape: "ring", color: FAULT, size: 14 }))} />
  );
}
