import { Quaternion, Vector3 } from "three";
import {
  add,
  addScaled,
  cross,
  distance,
  dot,
  magnitude,
  normalize,
  scale,
  subtract,
  type Vec3,
} from "../../../shared/geometry/vector.ts";
import { carried, type PlacedWinch } from "../../../shared/harbour/data.ts";
import { restingLoad } from "../../../shared/harbour/site.ts";
import { GRAVITY, lengthAfter, springOf, tensionOf } from "../../../shared/harbour/winch.ts";
import { toVec3, toVector } from "./rapier.ts";
import { addBall, addVelocity, bodyOf, type Hoist, middleOf, type Rig, STEP } from "./rig.ts";

/** Metres a second. A pointer can jump, but what it drags may not. */
const FASTEST_DRAG = 10;
/** How quickly, per second, a held load closes the distance to the hand, and reaches the speed that it needs. */
const HOLD_PULL = 6;
const HOLD_GRIP = 25;

const atMost = (v: Vec3, most: number): Vec3 => scale(v, Math.min(1, most / (magnitude(v) || 1)));

export function addHoist(rig: Rig, winch: PlacedWinch): Hoist {
  const time = rig.step * STEP;
  const rest = restingLoad(winch, rig.data, rig.site);
  const at = add(rest, subtract(carried(rig.data, winch.building, winch.at, time), winch.at));
  const ball = addBall(rig, at, winch.loadRadius, winch.mass);
  // Its weight goes in with the rope's pull, so that the two balance exactly.
  bodyOf(rig, ball).setGravityScale(0, true);
  return { ...ball, top: winch.at, length: winch.length, run: 0, tension: 0 };
}

/** Runs the drum, and gives the load the impulses of one step: its weight, a hand's hold and the rope's pull. */
export function stepHoist(rig: Rig, winch: PlacedWinch, hoist: Hoist): void {
  const body = bodyOf(rig, hoist);
  const before = { length: hoist.length, top: carried(rig.data, winch.building, hoist.top, rig.step * STEP) };
  hoist.length = lengthAfter(winch, hoist.length, hoist.run, STEP);
  if (hoist.length === before.length) hoist.run = 0;
  if (hoist.carriedTo) hoist.top = add(hoist.top, atMost(subtract(hoist.carriedTo, hoist.top), FASTEST_DRAG * STEP));
  const top = carried(rig.data, winch.building, hoist.top, (rig.step + 1) * STEP);
  const spring = springOf(winch, hoist.length);
  if (hoist.length !== before.length) {
    body.collider(0).setMass(spring.mass);
    body.recomputeMassPropertiesFromColliders();
  }

  const middle = middleOf(rig, hoist);
  addVelocity(body, [0, -GRAVITY * STEP, 0]);
  if (hoist.heldAt) {
    const within = add(top, atMost(subtract(hoist.heldAt, top), hoist.length + hoist.radius));
    const wanted = atMost(scale(subtract(within, middle), HOLD_PULL), FASTEST_DRAG);
    addVelocity(body, scale(subtract(wanted, toVec3(body.linvel())), HOLD_GRIP * STEP));
  }

  const { x, y, z, w } = body.rotation();
  const arm = new Vector3(0, hoist.radius, 0).applyQuaternion(new Quaternion(x, y, z, w)).toArray();
  const hook = add(middle, arm);
  const spin = toVec3(body.angvel());
  const turned = new Vector3(...arm).applyAxisAngle(new Vector3(...normalize(spin)), magnitude(spin) * STEP);
  const free = addScaled(add(middle, turned.toArray()), toVec3(body.linvel()), STEP);
  const toTop = normalize(subtract(top, hook));
  const lever = cross(arm, toTop);
  hoist.tension = tensionOf(spring, {
    stretch: distance(before.top, hook) - before.length,
    freeStretch: distance(top, free) - hoist.length,
    // A solid ball's moment of inertia is 0.4 m r^2.
    give: (1 + dot(lever, lever) / (0.4 * hoist.radius ** 2)) / spring.mass,
    seconds: STEP,
  });
  body.applyImpulse(toVector(scale(toTop, hoist.tension * STEP)), true);
  body.applyTorqueImpulse(toVector(scale(lever, hoist.tension * STEP)), true);
}
