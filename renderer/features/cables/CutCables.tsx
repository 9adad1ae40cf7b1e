import { type ReactNode, useMemo } from "react";
import { Group } from "three";
import type { Play } from "../../../runtimes/three/api/api.ts";
import { BentCables } from "../../../runtimes/three/live/BentCables.ts";
import { kitsOf } from "../../../runtimes/three/live/kits.ts";
import { OwnLights } from "../../../runtimes/three/live/OwnLights.ts";
import type { CablePlay } from "../../../shared/live/CablePlay.ts";
import { LiveEndList } from "../../../shared/live/LiveEndList.ts";
import { finish } from "../../../shared/util/steps.ts";
import { usePlayed } from "./usePlayed.ts";

class Falling extends Group {
  private readonly lights = new OwnLights();
  private shown: { play: CablePlay; bent: BentCables; ends: LiveEndList } | undefined;

  show(play: CablePlay): void {
    this.dispose();
    const bent = new BentCables(play, finish(kitsOf(play.source.styles)));
    this.shown = { play, bent, ends: new LiveEndList(play) };
    this.clear().add(bent, this.lights);
  }

  update(given: Play): void {
    if (!this.shown) return;
    const { play, bent, ends } = this.shown;
    play.advance(given.time);
    bent.update({ ...given, detailDistance: given.drawDistance });
    this.lights.update(ends.lights, given);
  }

  override dispose(): void {
    this.shown?.bent.dispose();
  }
}

/** Cut cables, drawn by the code that draws them in a game. */
export function CutCables({ play }: { play: CablePlay }): ReactNode {
  const shown = useMemo((): [CablePlay] => [play], [play]);
  return <primitive object={usePlayed(() => new Falling(), shown)} />;
}
