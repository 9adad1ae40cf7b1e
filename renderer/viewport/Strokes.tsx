import { type ReactNode, useMemo } from "react";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { subtract, type Vec3 } from "../../shared/geometry/vector.ts";
import { onDemand } from "../../shared/scene/stage.ts";
import { useDisposable } from "./useDisposable.ts";

interface Props {
  lines: readonly (readonly Vec3[])[];
  color: string;
  /** Pixels. */
  width?: number;
  opacity?: number;
  /** Whether it shows through walls. */
  onTop?: boolean;
}

// Kept for good, because compiling the shader again on every hover would stutter.
const materialFor = onDemand(
  (key: string) => new LineMaterial({ ...JSON.parse(key), transparent: true, depthWrite: false, toneMapped: false }),
);

/** Polylines of a fixed width on the screen, in one draw call. */
export function Strokes({ lines, color, width = 2, opacity = 1, onTop = true }: Props): ReactNode {
  const object = useMemo(() => {
    const origin = lines.find((line) => line.length > 0)?.[0] ?? [0, 0, 0];
    const ends = lines.flatMap((line) =>
      line.slice(1).flatMap((point, i) => [...subtract(line[i], origin), ...subtract(point, origin)]),
    );
    const material = materialFor(JSON.stringify({ color, linewidth: width, opacity, depthTest: !onTop }));
    const strokes = new LineSegments2(new LineSegmentsGeometry().setPositions(ends), material);
    strokes.position.set(...origin);
    strokes.visible = ends.length > 0;
    return strokes;
  }, [lines, color, width, opacity, onTop]);
  useDisposable(object.geometry);
  return <primitive object={object} renderOrder={15} />;
}
