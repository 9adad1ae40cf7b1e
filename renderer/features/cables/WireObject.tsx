import { type ReactNode, useMemo } from "react";
import { CableMesh } from "../../../runtimes/three/drawing/CableMesh.ts";
import { toGeometry } from "../../../runtimes/three/drawing/geometry.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { wireMesh } from "../../../shared/mesh/wireMesh.ts";
import { wireUniforms } from "../../../shared/shader/uniforms.ts";
import type { WireShape } from "../../../shared/shapes/wire.ts";
import { useDisposable } from "../../viewport/useDisposable.ts";
import { usePlayed } from "./usePlayed.ts";

export function WireObject({ shape, origin }: { shape: WireShape; origin: Vec3 }): ReactNode {
  const geometry = useDisposable(useMemo(() => toGeometry(wireMesh(shape, origin)), [shape, origin]));
  const shown = useMemo((): Parameters<CableMesh["show"]> => [geometry, wireUniforms(shape.wire)], [geometry, shape]);
  return <primitive object={usePlayed(() => new CableMesh(), shown)} position={origin} />;
}
