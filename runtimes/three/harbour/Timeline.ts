import { add, subtract } from "../../../shared/geometry/vector.ts";
import { carried, type HarbourData } from "../../../shared/harbour/data.ts";
import { type HarbourInput, type HarbourView, PHYSICS_RATE, physicsStepAt } from "../../../shared/harbour/inputs.ts";
import { restingLoad, type Site } from "../../../shared/harbour/site.ts";
import { GRAVITY } from "../../../shared/harbour/winch.ts";
import { loadRapier, type Rapier } from "./rapier.ts";
import type { Rig } from "./rig.ts";
import { applyInput, type Checkpoint, checkpointOf, restoreRig, startRig, stepRig, viewOf } from "./simulation.ts";

const CHECKPOINT_STEPS = 5 * PHYSICS_RATE;
const MOST_CHECKPOINTS = 12;

/**
 * Play as a function of time. Inputs are logged by fixed step, so the same inputs give the same result at any frame
 * rate, and the clock can be wound back. It needs no renderer.
 */
export class Timeline {
  /** Settles once Rapier has loaded, or at once if nothing has asked for it yet. */
  ready: Promise<unknown> = Promise.resolve();
  /** Called when Rapier has loaded, since the picture may then change with the clock standing still. */
  onReady: () => void = () => {};
  private readonly data: HarbourData;
  private readonly site: Site;
  private readonly inputs = new Map<number, HarbourInput[]>();
  private firstStep: number;
  private checkpoints: Checkpoint[] = [];
  private rapier: Rapier | "loading" | undefined;
  private rig: Rig | undefined;

  /** Loads hang still until `start`. */
  constructor(data: HarbourData, site: Site, start = 0) {
    this.data = data;
    this.site = site;
    this.firstStep = physicsStepAt(start);
  }

  /** After winding back, an input replaces all that had come later. */
  send(input: HarbourInput, time: number): void {
    const step = physicsStepAt(time);
    for (const logged of this.inputs.keys()) if (logged > step) this.inputs.delete(logged);
    this.checkpoints = this.checkpoints.filter(({ state }) => state.step <= step);
    this.inputs.set(step, [...(this.inputs.get(step) ?? []), input]);
    this.firstStep = Math.min(this.firstStep, step);
    if (this.rig?.step === step) applyInput(this.rig, input);
    else if (this.rig && this.rig.step > step) this.windBack(step);
  }

  viewAt(time: number): HarbourView {
    const step = physicsStepAt(time);
    const isNeeded = this.inputs.size > 0 || (this.data.winches.length > 0 && step > this.firstStep);
    if (isNeeded && !this.rapier) this.load();
    if (this.rig && this.rig.step > step) this.windBack(step);
    if (typeof this.rapier !== "object" || step < this.firstStep) return this.atRest(time);
    this.rig ??= this.arrive(startRig(this.rapier, this.data, this.site, this.firstStep));
    while (this.rig.step < step) {
      stepRig(this.rig);
      if (this.rig.step % CHECKPOINT_STEPS === 0) {
        this.checkpoints = [...this.checkpoints, checkpointOf(this.rig)].slice(-MOST_CHECKPOINTS);
      }
      this.arrive(this.rig);
    }
    return viewOf(this.rig, time);
  }

  dispose(): void {
    this.rig?.world.free();
    this.rig = undefined;
    this.onReady = () => {};
  }

  private load(): void {
    this.rapier = "loading";
    this.ready = loadRapier().then((rapier) => {
      this.rapier = rapier;
      this.onReady();
    });
  }

  private arrive(rig: Rig): Rig {
    for (const input of this.inputs.get(rig.step) ?? []) applyInput(rig, input);
    return rig;
  }

  private windBack(step: number): void {
    const old = this.rig;
    this.checkpoints = this.checkpoints.filter(({ state }) => state.step <= step);
    const checkpoint = this.checkpoints.at(-1);
    this.rig = old && checkpoint && this.arrive(restoreRig(old, checkpoint));
    old?.world.free();
  }

  private atRest(time: number): HarbourView {
    const winches = this.data.winches.map((winch): HarbourView["winches"][number] => {
      const { id, at, length, loadRadius, stretch } = winch;
      const top = carried(this.data, winch.building, at, time);
      const rest = restingLoad(winch, this.data, this.site);
      const hangs = at[1] - rest[1] - loadRadius > length + stretch / 2;
      const load = { at: add(rest, subtract(top, at)), radius: loadRadius };
      return {
        id,
        top,
        load: { ...load, turn: [0, 0, 0, 1] },
        length,
        run: 0,
        tension: hangs ? winch.mass * GRAVITY : 0,
      };
    });
    return { winches, balls: [], hits: new Map() };
  }
}
