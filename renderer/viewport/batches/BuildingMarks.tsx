import { useThree } from "@react-three/fiber";
import { type ReactNode, useLayoutEffect, useMemo, useState } from "react";
import { type BufferGeometry, type Object3D, Points } from "three";
import { LineSegments2 } from "three/addons/lines/LineSegments2.js";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { PlacedBuilding } from "../../../shared/layout/placeBuilding.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { MARKER_FORMAT, type Marker, packMarkers, useMarkerLook } from "../Markers.tsx";
import { type RecordFormat, type Run, RunBuffer } from "../RunBuffer.ts";
import { packLines, SEGMENT_FORMAT, STROKE_ORDER, type StrokeLook, strokeMaterial } from "../Strokes.tsx";
import { useDisposable } from "../useDisposable.ts";

interface Props<Mark> {
  buildings: readonly PlacedBuilding[];
  origin: Vec3;
  /** Its result is cached for each building until a different function is passed. */
  marksOf(building: PlacedBuilding): readonly Mark[];
}

/** Keeps the geometry of `object` filled with the buildings' marks. */
function useMarks<Mark, Geometry extends BufferGeometry>(
  object: Object3D & { geometry: Geometry },
  format: RecordFormat<Geometry>,
  pack: (marks: readonly Mark[], origin: Vec3) => Run,
  { buildings, origin, marksOf }: Props<Mark>,
): void {
  const invalidate = useThree((three) => three.invalidate);
  const buffer = useDisposable(useMemo(() => new RunBuffer(format), [format]));
  const runOf = useMemo(
    () => memoize((building: PlacedBuilding) => pack(marksOf(building), origin)),
    [pack, marksOf, origin],
  );
  useLayoutEffect(() => {
    object.visible = buffer.write(buildings.map(runOf)) > 0;
    object.geometry = buffer.geometry;
    invalidate();
  }, [object, buffer, buildings, runOf, invalidate]);
}

/** `Markers` for a whole town: one draw call, in which an edit uploads only the buildings that it changes. */
export function BuildingMarkers({ onTop = false, ...props }: Props<Marker> & { onTop?: boolean }): ReactNode {
  const [points] = useState(() => new Points());
  useMarks(points, MARKER_FORMAT, packMarkers, props);
  return <primitive object={points} {...useMarkerLook(onTop)} position={props.origin} frustumCulled={false} />;
}

/** The same for `Strokes`. */
export function BuildingStrokes({ look, ...props }: Props<readonly Vec3[]> & { look: StrokeLook }): ReactNode {
  const [strokes] = useState(() => new LineSegments2());
  useMarks(strokes, SEGMENT_FORMAT, packLines, props);
  return (
    <primitive
      object={strokes}
      material={strokeMaterial(look)}
      renderOrder={STROKE_ORDER}
      position={props.origin}
      frustumCulled={false}
    />
  );
}
