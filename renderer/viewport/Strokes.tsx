import { type ReactNode, useMemo } from "react";
import { LineMaterial } from "three/addons/lines/LineMaterial.js";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import { LineSegmentsGeometry } from "three/addons/lines/LineSegmentsGeometry.js";
import { subtract, type Vec3 } from "../../shared/geometry/vector.ts";
import { onDemand } from "../../shared/util/memoizeLast.ts";
import type { RecordFormat, Run } from "./RunBuffer.ts";
import { useDisposable } from "./useDisposable.ts";

type Lines = readonly (readonly Vec3[])[];

export interface StrokeLook {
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

export const STROKE_ORDER = 15;

export const strokeMaterial = ({ color, width = 2, opacity = 1, onTop = true }: StrokeLook): LineMaterial =>
  materialFor(JSON.stringify({ color, linewidth: width, opacity, depthTest: !onTop }));

/** A segment is its two ends. */
export const SEGMENT_FORMAT: RecordFormat<LineSegmentsGeometry> = {
  stride: 6,
  attribute: "instanceStart",
  geometryOf: (records) => new LineSegmentsGeometry().setPositions(records),
  drawFirst(geometry, count) {
    geometry.instanceCount = count;
  },
};

export const packLines = (lines: Lines, origin: Vec3): Run =>
  new Float32Array(
    lines.flatMap((line) =>
      line.slice(1).flatMap((point, i) => [...subtract(line[i], origin), ...subtract(point, origin)]),
    ),
  );

/** Polylines of a fixed width on the screen, in one draw call. */
export function Strokes({ lines, ...look }: StrokeLook & { lines: Lines }): ReactNode {
  const material = strokeMaterial(look);
  const object = useMemo(() => {
    const origin = lines.find((line) => line.length > 0)?.[0] ?? [0, 0, 0];
    const ends = packLines(lines, origin);
    const strokes = new LineSegments2(SEGMENT_FORMAT.geometryOf(ends), material);
    strokes.position.set(...origin);
    strokes.visible = ends.length > 0;
    return strokes;
  }, [lines, material]);
  useDisposable(object.geometry);
  return <primitive object={object} renderOrder={STROKE_ORDER} />;
}
