import { addScaled, type Vec3 } from "../../../shared/geometry/vector.ts";
import { carried, type HarbourData } from "../../../shared/harbour/data.ts";
import type { BallView, HarbourInput, HarbourView } from "../../../shared/harbour/inputs.ts";
import { seaAt, seaHeight } from "../../../shared/harbour/sea.ts";
import type { Site } from "../../../shared/harbour/site.ts";
import { GRAVITY } from "../../../shared/harbour/winch.ts";
import { noteHits } from "./contacts.ts";
import { addHoist, stepHoist } from "./hoist.ts";
import { type Rapier, toVec3 } from "./rapier.ts";
import { addBall, addVelocity, type Ball, bodyOf, middleOf, type Rig, type RigState, STEP } from "./rig.ts";
import { buildAround, moveHulls } from "./scenery.ts";

/** The most balls at once. Throwing another removes the oldest. */
const MOST_BALLS = 12;
/** The share of its speed that a ball loses in a second. */
const DRAG = { air: 0.05, water: 4 };

export function startRig(rapier: Rapier, data: HarbourData, site: Site, step: number): Rig {
  const world = new rapier.World({ x: 0, y: -GRAVITY, z: 0 });
  world.timestep = STEP;
  const state = {
    step,
    hoists: [],
    balls: [],
    hits: new Map(),
    built: new Set<string>(),
    hulls: new Map(),
    owners: new Map(),
  };
  const rig: Rig = { rapier, world, data, site, ...state };
  rig.hoists = data.winches.map((winch) => addHoist(rig, winch));
  return rig;
}

export function applyInput(rig: Rig, input: HarbourInput): void {
  if (input.kind === "mend") {
    rig.hits.delete(input.building);
  } else if (input.kind === "ball") {
    const ball = addBall(rig, input.at, input.radius, input.mass);
    addVelocity(bodyOf(rig, ball), input.velocity);
    const oldest = rig.balls.push(ball) > MOST_BALLS && rig.balls.shift();
    if (oldest) rig.world.removeRigidBody(bodyOf(rig, oldest));
  } else {
    const hoist = rig.hoists[rig.data.winches.findIndex(({ id }) => id === input.winch)];
    if (!hoist) return;
    if (input.kind === "run") hoist.run = input.run;
    else if (input.kind === "hold") hoist.heldAt = input.to;
    else if (input.kind === "carry") hoist.carriedTo = input.to;
    else addVelocity(bodyOf(rig, hoist), input.velocity);
  }
}

function isUnderWater({ data, step }: Rig, [x, y, z]: Vec3): boolean {
  const sea = seaAt(data.seas, x, z);
  return sea !== undefined && y < seaHeight(sea, x, z, step * STEP);
}

export function stepRig(rig: Rig): void {
  const balls = [...rig.hoists, ...rig.balls];
  for (const ball of balls) {
    const middle = middleOf(rig, ball);
    buildAround(rig, middle);
    bodyOf(rig, ball).setLinearDamping(isUnderWater(rig, middle) ? DRAG.water : DRAG.air);
  }
  moveHulls(rig);
  for (const [i, hoist] of rig.hoists.entries()) stepHoist(rig, rig.data.winches[i], hoist);
  const arrivals = balls.map((ball) => toVec3(bodyOf(rig, ball).linvel()));
  if (balls.length > 0) rig.world.step();
  rig.step++;
  for (const [i, ball] of balls.entries()) noteHits(rig, ball, arrivals[i]);
}

/** Between two steps, things are drawn where their speed has taken them, so that motion is smooth at any rate. */
export function viewOf(rig: Rig, time: number): HarbourView {
  const ballView = (ball: Ball): BallView => {
    const body = bodyOf(rig, ball);
    const { x, y, z, w } = body.rotation();
    const at = addScaled(middleOf(rig, ball), toVec3(body.linvel()), time - rig.step * STEP);
    return { at, turn: [x, y, z, w], radius: ball.radius };
  };
  const winches = rig.hoists.map((hoist, i) => {
    const { id, building } = rig.data.winches[i];
    const { length, run, tension } = hoist;
    return { id, top: carried(rig.data, building, hoist.top, time), load: ballView(hoist), length, run, tension };
  });
  return { winches, balls: rig.balls.map(ballView), hits: new Map(rig.hits) };
}

export interface Checkpoint {
  state: RigState;
  world: Uint8Array;
}

export function checkpointOf({ rapier: _, data: _data, site: _site, world, ...state }: Rig): Checkpoint {
  return { state: structuredClone(state), world: world.takeSnapshot() };
}

export function restoreRig({ rapier, data, site }: Rig, { state, world }: Checkpoint): Rig {
  return { rapier, data, site, world: rapier.World.restoreSnapshot(world), ...structuredClone(state) };
}
