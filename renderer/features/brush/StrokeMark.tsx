import type { ReactNode } from "react";
import { useMemo } from "react";
import type { Stroke } from "../../../shared/format/dressing.ts";
import type { Ground } from "../../../shared/layout/ground.ts";
import { Strokes } from "../../viewport/Strokes.tsx";
import { strokeColor, strokeOutline } from "./strokeShape.ts";

export function StrokeMark({ stroke, ground, color }: { stroke: Stroke; ground: Ground; color?: string }): ReactNode {
  const lines = useMemo(() => strokeOutline(stroke, ground), [stroke, ground]);
  return <Strokes lines={lines} color={color ?? strokeColor(stroke.amount)} width={1.5} opacity={0.8} />;
}
