import { type ReactNode, useMemo } from "react";
import { toGeometry } from "../../runtimes/three/geometry.ts";
import type { State } from "../../shared/format/cell.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import { useDisposable } from "./useDisposable.ts";
import { WireObject } from "./WireObject.tsx";

/** A cell's cables in one state, and its wires. */
export function CableObjects({ scene, state }: { scene: Scene; state: State }): ReactNode {
  const mesh = scene.mesh(state);
  const geometry = useDisposable(useMemo(() => toGeometry(mesh), [mesh]));
  const { origin } = scene.layout;
  return (
    <>
      <mesh geometry={geometry} position={origin}>
        <meshLambertMaterial vertexColors />
      </mesh>
      {scene.wires.map((shape) => (
        <WireObject key={shape.wire.id} shape={shape} origin={origin} />
      ))}
    </>
  );
}
