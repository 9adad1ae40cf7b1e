import { type Camera, Group, type Object3D, type PointLight, Vector3 } from "three";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { GLOW_HANDICAP, type GlowLight } from "../../../shared/mesh/glows.ts";
import type { LiveEnd } from "../../../shared/shapes/liveEnds.ts";
import { times } from "../../../shared/util/times.ts";
import type { Play } from "../api/api.ts";
import type { LightBudget } from "../api/live.ts";
import { endLight, shineOnEnd } from "./endLight.ts";
import { type GlowLights, shineOnGlow } from "./GlowLights.ts";

/** Seconds of play in which a light fades out at one place, or in at another. */
const FADE = 0.25;
/** A place keeps its light until another is this much nearer, so that two at one distance do not trade it. */
const LOYALTY = 0.85;

interface Offer {
  ends: readonly LiveEnd[];
  glows: GlowLights;
  play: Play;
}

/** A glow, or the id of a live end's cable. */
type Place = GlowLight | string;

interface Slot {
  light: PointLight;
  level: number;
  cell?: Object3D;
  place?: Place;
}

interface Candidate {
  cell: Object3D;
  place: Place;
  /** In the cell's coordinates. */
  shine(light: PointLight, level: number): void;
  play: Play;
  distance: number;
  slot?: Slot;
}

const [eye, point] = [new Vector3(), new Vector3()];

/** The number of its lights never changes, so three never compiles the scene's shaders again for it. */
export class SharedLights extends Group implements LightBudget {
  private readonly slots: Slot[];
  /** Emptied by each update, so it holds no cell that has gone. */
  private readonly offers = new Map<Object3D, Offer>();
  private time: number | undefined;

  constructor(count: number) {
    super();
    if (!Number.isInteger(count) || count < 0 || count > 256)
      throw new Error(`A light budget is a whole number from 0 to 256, not ${count}.`);
    this.slots = times(count, () => ({ light: endLight(), level: 0 }));
    for (const { light } of this.slots) this.add(light);
  }

  offer(cell: Object3D, ends: readonly LiveEnd[], glows: GlowLights, play: Play): void {
    if (cell.visible && play.powered !== false) this.offers.set(cell, { ends, glows, play });
  }

  /** Whether a live end has one of these lights. */
  shinesOn(cell: Object3D, cable: string): boolean {
    return this.slots.some((slot) => slot.cell === cell && slot.place === cable);
  }

  update(camera: Camera): void {
    const candidates = this.candidates(camera).sort((p, q) => p.distance - q.distance);
    this.offers.clear();
    const time = candidates[0]?.play.time;
    const step = this.time === undefined ? 1 : Math.abs((time ?? 0) - this.time) / FADE;
    this.time = time;
    const wanted = candidates.slice(0, this.slots.length);
    const holders = new Map(candidates.map((each) => [each.slot, each]));
    for (const slot of this.slots) {
      const holder = holders.get(slot);
      const isWanted = holder !== undefined && wanted.includes(holder);
      slot.level = holder ? Math.min(1, Math.max(0, slot.level + (isWanted ? step : -step))) : 0;
      const next = isWanted || slot.level > 0 ? holder : wanted.find((each) => !each.slot);
      if (next && next !== holder) [next.slot, slot.level] = [slot, step >= 1 ? 1 : 0];
      this.shine(slot, next);
    }
  }

  private candidates(camera: Camera): Candidate[] {
    camera.getWorldPosition(eye);
    const found: Candidate[] = [];
    for (const [cell, { ends, glows, play }] of this.offers) {
      cell.updateWorldMatrix(true, false);
      const slots = this.slots.filter((slot) => slot.cell === cell);
      const add = (place: Place, at: Vec3, handicap: number, shine: Candidate["shine"]): void => {
        const slot = slots.find((each) => each.place === place);
        const distance = handicap * point.fromArray(at).applyMatrix4(cell.matrixWorld).distanceTo(eye);
        found.push({ cell, place, shine, play, slot, distance: slot ? LOYALTY * distance : distance });
      };
      for (const end of ends) add(end.cable, end.at, 1, (light, level) => shineOnEnd(light, end, play, level));
      for (const near of glows.nearestTo(camera))
        add(near.glow, near.glow.at, GLOW_HANDICAP, (light, level) => shineOnGlow(light, near, level));
    }
    return found;
  }

  private shine(slot: Slot, on: Candidate | undefined): void {
    [slot.cell, slot.place] = [on?.cell, on?.place];
    slot.light.intensity = 0;
    if (!on) return;
    on.shine(slot.light, slot.level);
    this.worldToLocal(on.cell.localToWorld(slot.light.position));
  }
}

/** The budget that a frame's play names, if any. */
export const budgetIn = ({ lightBudget }: Play): SharedLights | undefined =>
  lightBudget instanceof SharedLights ? lightBudget : undefined;
