import { memo, type ReactNode, useMemo } from "react";
import { type CableState, Cables } from "../../runtimes/three/Cables.ts";
import { toGeometry } from "../../runtimes/three/geometry.ts";
import type { State } from "../../shared/format/cell.ts";
import type { Style } from "../../shared/format/style.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import { stillWires } from "../../shared/harbour/harbourOf.ts";
import type { MeshData } from "../../shared/mesh/meshBuilder.ts";
import type { Scene } from "../../shared/scene/scene.ts";
import { styleUniforms } from "../../shared/shader/uniforms.ts";
import type { LiveEnd } from "../../shared/shapes/liveEnds.ts";
import { useDisposable } from "./useDisposable.ts";
import { usePlayed } from "./usePlayed.ts";
import { WireObject } from "./WireObject.tsx";

const NO_ENDS: readonly LiveEnd[] = [];

interface Props {
  mesh: MeshData;
  origin: Vec3;
  style: Style;
  liveEnds: readonly LiveEnd[];
}

const CableTile = memo(({ mesh, origin, style, liveEnds }: Props): ReactNode => {
  const geometry = useDisposable(useMemo(() => toGeometry(mesh), [mesh]));
  const shown = useMemo(
    (): [CableState] => [{ geometry, origin, liveEnds, uniforms: styleUniforms(style) }],
    [geometry, origin, liveEnds, style],
  );
  return <primitive object={usePlayed(() => new Cables(), shown)} />;
});

/** A cell's cables in one state, with their lights, and its wires. The first tile carries the lights. */
export function CableObjects({ scene, state }: { scene: Scene; state: State }): ReactNode {
  const { origin } = scene.layout;
  return (
    <>
      {scene.tiles(state).map(({ key, mesh }, index) => (
        <CableTile
          key={key}
          mesh={mesh}
          origin={origin}
          style={scene.style}
          liveEnds={index === 0 ? scene.liveEnds(state) : NO_ENDS}
        />
      ))}
      {stillWires(scene).map((shape) => (
        <WireObject key={shape.wire.id} shape={shape} origin={origin} />
      ))}
    </>
  );
}
