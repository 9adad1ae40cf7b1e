import { type ReactNode, useMemo } from "react";
import { toGeometry } from "../../runtimes/three/geometry.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import { wireMesh } from "../../shared/mesh/wireMesh.ts";
import type { WireShape } from "../../shared/shapes/wire.ts";
import { useDisposable } from "./useDisposable.ts";

export function WireObject({ shape, origin }: { shape: WireShape; origin: Vec3 }): ReactNode {
  const geometry = useDisposable(useMemo(() => toGeometry(wireMesh(shape, origin)), [shape, origin]));
  return (
    <mesh geometry={geometry} position={origin}>
      <meshLambertMaterial vertexColors />
    </mesh>
  );
}
