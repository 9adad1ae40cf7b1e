import { type ReactNode, useMemo } from "react";
import { Group } from "three";
import type { Play } from "../../../runtimes/three/api/api.ts";
import { type ArtState, CableArt } from "../../../runtimes/three/art/CableArt.ts";
import { BentCables } from "../../../runtimes/three/live/BentCables.ts";
import { kitsOf } from "../../../runtimes/three/live/kits.ts";
import { OwnLights } from "../../../runtimes/three/live/OwnLights.ts";
import type { State } from "../../../shared/format/cell.ts";
import type { CablePlay } from "../../../shared/live/CablePlay.ts";
import { LiveArt } from "../../../shared/live/LiveArt.ts";
import { LiveEndList } from "../../../shared/live/LiveEndList.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { finish } from "../../../shared/util/steps.ts";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { artOfCables, artStateOf } from "../art/index.ts";
import { usePlayed } from "./usePlayed.ts";

class Falling extends Group {
  private readonly lights = new OwnLights();
  private shown:
    | { play: CablePlay; bent: BentCables; ends: LiveEndList; art: CableArt; given: ArtState; hung: LiveArt }
    | undefined;

  show(play: CablePlay, given: ArtState): void {
    this.dispose();
    const bent = new BentCables(play, finish(kitsOf(play.source.styles)));
    const art = new CableArt((style) => bent.materialsOf(style));
    const hung = new LiveArt(play, given.library, () => given);
    this.shown = { play, bent, ends: new LiveEndList(play), art, given, hung };
    this.clear().add(bent, art, this.lights);
  }

  update(given: Play): void {
    if (!this.shown) return;
    const { play, bent, ends, art } = this.shown;
    play.advance(given.time);
    bent.update({ ...given, detailDistance: given.drawDistance });
    const hung = this.shown.hung.changed();
    if (hung) art.show({ ...this.shown.given, ...hung });
    art.update(given);
    this.lights.update(ends.lights, given);
  }

  override dispose(): void {
    this.shown?.bent.dispose();
    this.shown?.art.dispose();
  }
}

/** Cut cables, drawn by the code that draws them in a game. */
export function CutCables({ play, built, state }: { play: CablePlay; built: BuiltCell; state: State }): ReactNode {
  const library = useArtFiles((files) => files.library);
  const shown = useMemo((): [CablePlay, ArtState] => {
    const art = artStateOf(built.tiles(state), play.source.styles, play.source.origin, library);
    return [play, artOfCables(art, (id) => id !== undefined && play.has(id))];
  }, [play, built, state, library]);
  return <primitive object={usePlayed(() => new Falling(), shown)} />;
}
