import { type ReactNode, useMemo } from "react";
import type { Catenary } from "../../../shared/geometry/catenary.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { CHANGE_COLORS, useCableChanges } from "./cableChanges.ts";
import { polylineOf } from "./cables.ts";

function Traced({ curves, ...look }: { curves: Catenary[]; color: string; width: number }): ReactNode {
  return <Strokes {...look} lines={useMemo(() => curves.map(polylineOf), [curves])} />;
}

/** The cables that the last edit brought, and those that it took away. They differ in width as well as in colour. */
export default function Changes(): ReactNode {
  const { changes } = useCableChanges();
  if (!changes) return null;
  return (
    <>
      <Traced curves={changes.appeared} color={CHANGE_COLORS.appeared} width={3.5} />
      <Traced curves={changes.vanished} color={CHANGE_COLORS.vanished} width={1.75} />
    </>
  );
}
