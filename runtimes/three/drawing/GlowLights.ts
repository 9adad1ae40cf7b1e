import { type Camera, LOD, PointLight, Vector3 } from "three";
import { STATES, type State } from "../../../shared/format/cell.ts";
import { clamp, distance } from "../../../shared/geometry/vector.ts";
import { GLOW_FADE, GLOW_RANGE, type GlowLight, MOST_GLOW_LIGHTS } from "../../../shared/mesh/glows.ts";
import { PLAY_UNIFORMS } from "../../../shared/shader/uniforms.ts";
import type { Play } from "../api/api.ts";

const eye = new Vector3();

/** A glow that the cell would light, with the intensity of its light. */
export interface NearGlow {
  glow: GlowLight;
  intensity: number;
}

export function shineOnGlow(light: PointLight, { glow, intensity }: NearGlow, level = 1): void {
  light.intensity = level * intensity;
  light.distance = GLOW_RANGE;
  light.color.fromArray(glow.color);
  light.position.fromArray(glow.at);
}

/** Point lights on the glows nearest to the camera. It is an LOD so that three tells it of the camera before drawing. */
export class GlowLights extends LOD {
  private readonly find: () => readonly GlowLight[];
  private glows: readonly GlowLight[] | undefined;
  private readonly lights: PointLight[] = [];
  private allowed = 0;
  private state = 0;
  private reach = 0;

  /** `find` is not called until a game gives the cell some lights. */
  constructor(find: () => readonly GlowLight[]) {
    super();
    this.find = find;
  }

  /**
   * The number of lights follows only `glowLights`, since three compiles its shaders again when it changes. With a
   * light budget it has none of its own.
   */
  show(state: State, play: Play): void {
    const { glowLights = 0, powered = true, drawDistance = PLAY_UNIFORMS.sw_reach } = play;
    if (glowLights > 0) this.glows ??= this.find();
    this.allowed = clamp(Math.floor(glowLights) || 0, 0, Math.min(MOST_GLOW_LIGHTS, this.glows?.length ?? 0));
    const count = play.lightBudget ? 0 : this.allowed;
    for (const light of this.lights.splice(count)) light.removeFromParent();
    while (this.lights.length < count) {
      const light = new PointLight(0xffffff, 0, GLOW_RANGE, 1);
      this.lights.push(light);
      this.add(light);
    }
    this.state = STATES.indexOf(state);
    this.reach = powered ? drawDistance : 0;
  }

  /** As many as the cell is allowed, nearest first. */
  nearestTo(camera: Camera): NearGlow[] {
    const { allowed, glows = [], state, reach } = this;
    if (allowed === 0) return [];
    const from = this.worldToLocal(eye.setFromMatrixPosition(camera.matrixWorld)).toArray();
    const near = glows
      .flatMap((glow) => (glow.energy[state] > 0 ? { glow, away: distance(glow.at, from) } : []))
      .filter(({ away }) => away < reach)
      .sort((p, q) => p.away - q.away);
    // A light has faded out by the time that the next glow would take its place.
    const limit = near[allowed]?.away ?? reach;
    return near.slice(0, allowed).map(({ glow, away }) => ({
      glow,
      intensity: Math.PI * glow.energy[state] * Math.min(1, (limit - away) / GLOW_FADE),
    }));
  }

  override update(camera: Camera): void {
    if (this.lights.length === 0) return;
    const near = this.nearestTo(camera);
    for (const [index, light] of this.lights.entries()) {
      light.intensity = 0;
      if (index < near.length) shineOnGlow(light, near[index]);
      light.updateMatrixWorld();
    }
  }
}
