import { type ReactNode, useMemo } from "react";
import { type CableState, Cables } from "../../runtimes/three/Cables.ts";
import { toGeometry } from "../../runtimes/three/geometry.ts";
import type { State } from "../../shared/format/cell.ts";
import { stillWires } from "../../shared/harbour/harbourOf.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import { styleUniforms } from "../../shared/shader/uniforms.ts";
import { useDisposable } from "./useDisposable.ts";
import { usePlayed } from "./usePlayed.ts";
import { WireObject } from "./WireObject.tsx";

/** A cell's cables in one state, with their lights, and its wires. */
export function CableObjects({ scene, state }: { scene: Scene; state: State }): ReactNode {
  const { style } = scene;
  const { origin } = scene.layout;
  const [mesh, liveEnds] = [scene.mesh(state), scene.liveEnds(state)];
  const geometry = useDisposable(useMemo(() => toGeometry(mesh), [mesh]));
  const shown = useMemo(
    (): [CableState] => [{ geometry, origin, liveEnds, uniforms: styleUniforms(style) }],
    [geometry, origin, liveEnds, style],
  );
  const cables = usePlayed(() => new Cables(), shown);
  return (
    <>
      <primitive object={cables} />
      {stillWires(scene).map((shape) => (
        <WireObject key={shape.wire.id} shape={shape} origin={origin} />
      ))}
    </>
  );
}
