import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Marker } from "../../viewport/Markers.tsx";
import type { Selected } from "../state/view.ts";

/** A handle's `point` is a point's index, or half way between two where a new one can be pulled out. */
export interface PointHandle extends Selected {
  point: number;
  at: Vec3;
}

export function handleMarker({ id, point, at }: PointHandle, selection: readonly Selected[], color: string): Marker {
  const isActive = selection.some((item) => item.id === id && item.point === point);
  if (!Number.isInteger(point)) return { at, color, shape: "plus", size: isActive ? 17 : 13 };
  return { at, color, shape: isActive ? "circle" : "ring", size: 17 };
}
