import { type ReactNode, useMemo } from "react";
import type { State } from "../../../shared/format/cell.ts";
import type { Scene } from "../../../shared/pipeline/builtCell.ts";
import { lightsOf } from "../../../shared/pipeline/drawing.ts";
import { stillWires } from "../../../shared/pipeline/harbourOf.ts";
import { styleUniforms } from "../../../shared/shader/uniforms.ts";
import { TiledCables, type TiledState } from "../../viewport/batches/TiledCables.ts";
import { usePlayed } from "./usePlayed.ts";
import { WireObject } from "./WireObject.tsx";

/** A cell's cables in one state, with their lights, and its wires. */
export function CableObjects({ scene, state }: { scene: Scene; state: State }): ReactNode {
  const { style } = scene;
  // The cables may be from before an edit that moved the origin.
  const { origin } = scene.stringing.layout;
  const tiles = scene.tiles(state);
  const shown = useMemo(
    (): [TiledState] => [
      { tiles: tiles.map(({ mesh }) => mesh), origin, liveEnds: lightsOf(tiles), uniforms: styleUniforms(style) },
    ],
    [tiles, origin, style],
  );
  const cables = usePlayed(() => new TiledCables(), shown);
  return (
    <>
      <primitive object={cables.object} />
      {stillWires(scene).map((shape) => (
        <WireObject key={shape.wire.id} shape={shape} origin={scene.layout.origin} />
      ))}
    </>
  );
}
