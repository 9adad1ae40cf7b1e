import { BufferGeometry, type IUniform, Mesh, type MeshStandardMaterial, Vector4, type WebGLRenderer } from "three";
import { stepAt } from "../../../shared/shader/sparks.ts";
import { BARE_LOOK, cullMargin, type LookUniforms, PLAY_UNIFORMS } from "../../../shared/shader/uniforms.ts";
import type { Play } from "../api/api.ts";
import { cableMaterial, cableShadows } from "./material.ts";
import { disposeShadows } from "./shadows.ts";

export type { Play };

const viewport = new Vector4();

/** One mesh in the cable shader: a cell's cables in one state, or one wire. */
export class CableMesh extends Mesh<BufferGeometry, MeshStandardMaterial> {
  private readonly uniforms: Record<string, IUniform<number>>;
  private styleCasts = false;

  constructor() {
    const values = Object.entries({ ...PLAY_UNIFORMS, ...BARE_LOOK, viewportHeight: 1 });
    const uniforms = Object.fromEntries(values.map(([name, value]) => [name, { value }]));
    super(new BufferGeometry(), cableMaterial(uniforms));
    this.uniforms = uniforms;
    Object.assign(this, cableShadows(uniforms));
    this.visible = false;
  }

  /** The geometry stays the caller's to dispose of. The compiled shader is kept, so this is cheap. */
  show(geometry: BufferGeometry, look: LookUniforms): void {
    geometry.computeBoundingSphere();
    if (geometry.boundingSphere) geometry.boundingSphere.radius += cullMargin(look);
    this.geometry = geometry;
    this.visible = Boolean(geometry.index?.count);
    // Only a change of the style's own choice is applied, so that a game's `castShadow` lasts through states.
    const styleCasts = Boolean(look.sw_shadows);
    if (styleCasts !== this.styleCasts) this.castShadow = styleCasts;
    this.styleCasts = styleCasts;
    this.material.roughness = look.sw_roughness;
    for (const name of Object.keys(BARE_LOOK) as (keyof LookUniforms)[]) this.uniforms[name].value = look[name] ?? 0;
  }

  update({ time, powered = true, reducedFlashing = false, drawDistance = PLAY_UNIFORMS.sw_reach }: Play): void {
    const { uniforms } = this;
    uniforms.sw_time.value = time;
    uniforms.sw_step.value = stepAt(time);
    uniforms.sw_power.value = Number(powered);
    uniforms.sw_calm.value = Number(reducedFlashing);
    uniforms.sw_reach.value = Math.min(drawDistance, 1e9);
  }

  override onBeforeRender(renderer: WebGLRenderer): void {
    this.uniforms.viewportHeight.value = renderer.getCurrentViewport(viewport).w;
  }

  override onBeforeShadow(renderer: WebGLRenderer): void {
    this.onBeforeRender(renderer);
  }

  override dispose(): void {
    disposeShadows(this);
    this.material.dispose();
    super.dispose();
  }
}
