import { type ReactNode, useMemo } from "react";
import { type ArtState, CableArt } from "../../../runtimes/three/art/CableArt.ts";
import type { State } from "../../../shared/format/cell.ts";
import type { CablePlay } from "../../../shared/live/CablePlay.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { lightsOf } from "../../../shared/pipeline/drawing.ts";
import { stillWires } from "../../../shared/pipeline/harbourOf.ts";
import { styleUniforms } from "../../../shared/shader/uniforms.ts";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { TiledCables, type TiledState } from "../../viewport/batches/TiledCables.ts";
import { artStateOf } from "../art/index.ts";
import { CutCables } from "./CutCables.tsx";
import { meshWithout } from "./cutPlay.ts";
import { usePlayed } from "./usePlayed.ts";
import { WireObject } from "./WireObject.tsx";

/** A cell's cables in one state, with their lights, and its wires. Those of `cut` are drawn falling. */
export function CableObjects({ built, state, cut }: { built: BuiltCell; state: State; cut?: CablePlay }): ReactNode {
  const { style } = built;
  // The cables may be from before an edit that moved the origin.
  const { origin } = built.stringing.layout;
  const tiles = built.tiles(state);
  const shown = useMemo(
    (): [TiledState] => [
      {
        tiles: tiles.map(({ mesh }) => (cut ? meshWithout(mesh, cut) : mesh)),
        origin,
        liveEnds: lightsOf(tiles).slice(cut?.changes.size),
        uniforms: styleUniforms(style),
      },
    ],
    [tiles, origin, style, cut],
  );
  const cables = usePlayed(() => new TiledCables(), shown);
  const library = useArtFiles((files) => files.library);
  const dressed = useMemo(
    (): [ArtState] => [artStateOf(tiles, style, origin, library)],
    [tiles, style, origin, library],
  );
  const art = usePlayed(() => new CableArt(cables.object.mesh.material), dressed);
  return (
    <>
      <primitive object={cables.object} />
      <primitive object={art} />
      {cut && <CutCables play={cut} />}
      {stillWires(built).map((shape) => (
        <WireObject key={shape.wire.id} shape={shape} origin={built.layout.origin} />
      ))}
    </>
  );
}
