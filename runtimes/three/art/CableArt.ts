import { Group, type IUniform, type Material } from "three";
import { byModel, type Instance } from "../../../shared/art/instances.ts";
import type { Skin } from "../../../shared/art/skin.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { type Blast, MOST_BLASTS, type Wind } from "../../../shared/live/motion.ts";
import type { Chain } from "../../../shared/mesh/cableArt.ts";
import { LEAN, MOST_SWAY } from "../../../shared/shader/instanced.ts";
import { stepAt } from "../../../shared/shader/sparks.ts";
import { BARE_LOOK, PLAY_UNIFORMS } from "../../../shared/shader/uniforms.ts";
import type { Play } from "../api/api.ts";
import { type Adapt, Copies } from "./Copies.ts";
import { Links } from "./Links.ts";
import type { ArtLibrary } from "./library.ts";
import { SkinPaint } from "./SkinPaint.ts";

/** The designer's art in one state of a cell. */
export interface ArtState {
  library: ArtLibrary;
  origin: Vec3;
  instances: readonly Instance[];
  skins: readonly Skin[];
  chains: readonly Chain[];
  /** The paths of the models that cast shadows. */
  casters?: Pick<ReadonlySet<string>, "has">;
}

/** Draws the models that hang on some cables, and paints the cables' skin. Call `update` before each frame. */
export class CableArt extends Group {
  private readonly uniforms: Record<string, IUniform> = Object.fromEntries(
    Object.entries({
      ...PLAY_UNIFORMS,
      ...BARE_LOOK,
      sw_sway: MOST_SWAY,
      sw_lean: LEAN,
      sw_wind: new Float32Array(4),
      sw_blasts: new Float32Array(8 * MOST_BLASTS),
    }).map(([name, value]) => [name, { value }]),
  );
  private readonly copies = new Map<string, Copies>();
  private readonly paints = new Map<Material, SkinPaint>();
  /** By the id of their style. */
  private readonly links = new Map<string, Links>();
  private readonly materialsOf: (style: string) => Material[];
  private readonly adapt: Adapt | undefined;

  /** `materialsOf` gives what a style's cables are drawn with. */
  constructor(materialsOf: (style: string) => Material[], adapt?: Adapt) {
    super();
    this.name = "art";
    this.materialsOf = materialsOf;
    this.adapt = adapt;
  }

  show({ library, origin, instances, skins, chains, casters }: ArtState): void {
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
      const copies = Object.assign(new Copies(piece, this.uniforms, this.adapt), { name: path });
      this.copies.set(path, copies);
      this.add(copies);
    }
    for (const [path, copies] of this.copies) {
      copies.show(groups.get(path) ?? [], origin);
      copies.castShadows(casters?.has(path) ?? false);
    }
    this.showSkins({ library, origin, instances, skins, chains });
  }

  /** In a live cell. Blasts are measured from the origin. */
  blow({ push, gusts }: Wind, blasts: readonly Blast[]): void {
    const { sw_wind, sw_blasts } = this.uniforms;
    sw_wind.value.set([...push, gusts]);
    sw_blasts.value.fill(0);
    for (const [i, { at, time, radius, strength }] of blasts.entries())
      sw_blasts.value.set([...at, time, radius, strength], 8 * i);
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
    for (const each of [...this.copies.values(), ...this.links.values(), ...this.paints.values()]) each.dispose();
    super.dispose();
  }

  private showSkins({ library, origin, skins, chains }: ArtState): void {
    const bare = new Set(this.paints.values());
    for (const links of this.links.values()) links.removeFromParent();
    for (const skin of skins) {
      const paints = this.materialsOf(skin.style).map((material) => {
        const paint = this.paints.get(material) ?? new SkinPaint(material);
        this.paints.set(material, paint);
        bare.delete(paint);
        paint.show(skin, library);
        return paint;
      });
      if (!skin.links) continue;
      const links = this.links.get(skin.style) ?? new Links(this.uniforms, this.adapt);
      this.links.set(skin.style, links);
      links.show(
        chains.filter(({ style }) => style === skin.style),
        skin,
        origin,
        paints,
      );
      this.add(links);
    }
    for (const paint of bare) paint.show(undefined, library);
  }
}
