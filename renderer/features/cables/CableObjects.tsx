import { type ReactNode, useMemo } from "react";
import { type ArtState, CableArt } from "../../../runtimes/three/art/CableArt.ts";
import { NearBrackets } from "../../../runtimes/three/art/NearBrackets.ts";
import type { State } from "../../../shared/format/cell.ts";
import type { Style } from "../../../shared/format/style.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { findStyle } from "../../../shared/layout/builtIn.ts";
import type { CablePlay } from "../../../shared/live/CablePlay.ts";
import { hasNearBrackets } from "../../../shared/mesh/nearBracketShapes.ts";
import { nearShapesOf } from "../../../shared/mesh/nearBrackets.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { MeshTile } from "../../../shared/pipeline/drawing.ts";
import { lightsOf } from "../../../shared/pipeline/drawing.ts";
import { stillWires } from "../../../shared/pipeline/harbourOf.ts";
import { styleUniforms } from "../../../shared/shader/uniforms.ts";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { TiledCables, type TiledState } from "../../viewport/batches/TiledCables.ts";
import { withNightLight } from "../../viewport/nightLight.ts";
import { artOfCables, artStateOf } from "../art/index.ts";
import { useEnvironment } from "../viewing/index.ts";
import { CutCables } from "./CutCables.tsx";
import { meshWithout } from "./cutPlay.ts";
import { usePlayed } from "./usePlayed.ts";
import { WireObject } from "./WireObject.tsx";

interface StyleProps {
  /** Of every style. */
  all: readonly MeshTile[];
  style: Style;
  /** As its tiles have it: undefined for the cell's. */
  id?: string;
  origin: Vec3;
  cut?: CablePlay;
}

/** The cables of one style. The cell's own has the lights of them all. */
function StyleObjects({ all, style, id, origin, cut }: StyleProps): ReactNode {
  const tiles = useMemo(() => all.filter((tile) => tile.style === id), [all, id]);
  const shadows = useEnvironment(({ cableShadows }) => cableShadows) || style.shadows;
  const shown = useMemo(
    (): [TiledState] => [
      {
        tiles: tiles.map(({ mesh }) => (cut ? meshWithout(mesh, cut) : mesh)),
        origin,
        liveEnds: id === undefined ? lightsOf(all).slice(cut?.changes.size) : [],
        uniforms: styleUniforms({ ...style, shadows }),
      },
    ],
    [tiles, all, id, origin, style, cut, shadows],
  );
  const cables = usePlayed(() => new TiledCables(), shown);
  const library = useArtFiles((files) => files.library);
  const dressed = useMemo(
    (): [ArtState] => [
      {
        ...artOfCables(artStateOf(tiles, [style], origin, library), (id) => !cut?.has(id ?? "")),
        casters: shadows ? library : undefined,
      },
    ],
    [tiles, style, origin, library, cut, shadows],
  );
  const art = usePlayed(() => new CableArt(() => [cables.object.mesh.material], withNightLight), dressed);
  const seated = useMemo((): Parameters<NearBrackets["show"]> => {
    const seats = tiles.flatMap(({ mesh }) => (mesh.art?.seats ? [mesh.art.seats] : []));
    return [hasNearBrackets(style) ? [{ shapes: () => nearShapesOf(style), seats }] : [], origin];
  }, [tiles, style, origin]);
  const brackets = usePlayed(() => new NearBrackets(withNightLight), seated);
  return (
    <>
      <primitive object={cables.object} />
      <primitive object={art} />
      <primitive object={brackets} />
    </>
  );
}

/** A cell's cables in one state, with their lights, and its wires. Those of `cut` are drawn falling. */
export function CableObjects({ built, state, cut }: { built: BuiltCell; state: State; cut?: CablePlay }): ReactNode {
  // The cables may be from before an edit that moved the origin.
  const { origin } = built.stringing.layout;
  const all = built.tiles(state);
  const others = [...new Set(all.flatMap(({ style }) => style ?? []))];
  return (
    <>
      <StyleObjects all={all} style={built.style} origin={origin} cut={cut} />
      {cut && <CutCables play={cut} built={built} state={state} />}
      {others.map((id) => (
        <StyleObjects
          key={id}
          all={all}
          id={id}
          style={findStyle(built.styles, id) ?? built.style}
          origin={origin}
          cut={cut}
        />
      ))}
      {stillWires(built).map((shape) => (
        <WireObject key={shape.wire.id} shape={shape} origin={built.layout.origin} />
      ))}
    </>
  );
}
