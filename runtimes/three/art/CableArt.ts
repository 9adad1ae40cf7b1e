import { Group, type Material } from "three";
import { byModel, type Instance } from "../../../shared/art/instances.ts";
import type { Skin } from "../../../shared/art/skin.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Chain } from "../../../shared/mesh/cableArt.ts";
import { LEAN, MOST_SWAY } from "../../../shared/shader/instanced.ts";
import { stepAt } from "../../../shared/shader/sparks.ts";
import { BARE_LOOK, PLAY_UNIFORMS } from "../../../shared/shader/uniforms.ts";
import type { Play } from "../api/api.ts";
import { Copies } from "./Copies.ts";
import { Links } from "./Links.ts";
import type { ArtLibrary } from "./library.ts";
import { SkinPaint } from "./SkinPaint.ts";

/** The designer's art in one state of a cell. */
export interface ArtState {
  library: ArtLibrary;
  origin: Vec3;
  instances: readonly Instance[];
  skin?: Skin;
  chains?: readonly Chain[];
}

/** Draws the models that hang on some cables, and paints the cables' skin. Call `update` before each frame. */
export class CableArt extends Group {
  private readonly uniforms = Object.fromEntries(
    Object.entries({ ...PLAY_UNIFORMS, ...BARE_LOOK, sw_sway: MOST_SWAY, sw_lean: LEAN }).map(([name, value]) => [
      name,
      { value },
    ]),
  );
  private readonly copies = new Map<string, Copies>();
  private readonly paint: SkinPaint;
  private links: Links | undefined;

  /** `cables` is the material that those cables are drawn with. */
  constructor(cables: Material) {
    super();
    this.name = "art";
    this.paint = new SkinPaint(cables);
  }

  show({ library, origin, instances, skin, chains = [] }: ArtState): void {
    this.position.set(...origin);
    for (const [path, copies] of this.copies) {
      if (copies.piece === library.get(path)) continue;
      copies.removeFromParent().dispose();
      this.copies.delete(path);
    }
    const groups = byModel(instances);
    for (const path of groups.keys()) {
      const piece = library.get(path);
      if (!piece || this.copies.has(path)) continue;
      const copies = Object.assign(new Copies(piece, this.uniforms), { name: path });
      this.copies.set(path, copies);
      this.add(copies);
    }
    for (const [path, copies] of this.copies) copies.show(groups.get(path) ?? [], origin);

    this.paint.show(skin, library);
    if (skin?.links) {
      this.links ??= new Links(this.paint, this.uniforms);
      this.links.show(chains, skin, origin);
      this.add(this.links);
    } else this.links?.removeFromParent();
  }

  update({ time, powered = true, reducedFlashing = false, drawDistance = PLAY_UNIFORMS.sw_reach }: Play): void {
    const { uniforms } = this;
    uniforms.sw_time.value = time;
    uniforms.sw_step.value = stepAt(time);
    uniforms.sw_power.value = Number(powered);
    uniforms.sw_calm.value = Number(reducedFlashing);
    uniforms.sw_reach.value = Math.min(drawDistance, 1e9);
  }

  override dispose(): void {
    for (const each of [...this.copies.values(), this.links, this.paint]) each?.dispose();
    super.dispose();
  }
}
