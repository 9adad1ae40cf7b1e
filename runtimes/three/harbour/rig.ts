import type { RigidBody, World } from "@dimforge/rapier3d-compat";
import type { Hit } from "../../../shared/format/harbour.ts";
import { add, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { HarbourData } from "../../../shared/harbour/data.ts";
import { PHYSICS_RATE } from "../../../shared/harbour/inputs.ts";
import type { Site } from "../../../shared/harbour/site.ts";
import { type Rapier, toVec3, toVector } from "./rapier.ts";

export const STEP = 1 / PHYSICS_RATE;

/** A load or a loose ball. */
export interface Ball {
  handle: number;
  radius: number;
}

export interface Hoist extends Ball {
  /** The top of the rope, before any floater carries it. */
  top: Vec3;
  carriedTo?: Vec3;
  heldAt?: Vec3;
  length: number;
  run: number;
  tension: number;
}

/** All of a simulation that is not in Rapier. It is plain data, so that a checkpoint can copy it. */
export interface RigState {
  step: number;
  /** In the order of the winches. */
  hoists: Hoist[];
  balls: Ball[];
  hits: Map<string, readonly Hit[]>;
  /** The tiles of ground and the boxes that have colliders so far. */
  built: Set<string>;
  /** The handle of each floater's body, once anything has come near it. */
  hulls: Map<string, number>;
  /** The building that each collider's handle belongs to. */
  owners: Map<number, string>;
}

/** A running simulation. Rapier's floats are 32 bits, so its world is measured from the site's origin. */
export interface Rig extends RigState {
  rapier: Rapier;
  world: World;
  data: HarbourData;
  site: Site;
}

export const bodyOf = ({ world }: Rig, { handle }: Ball): RigidBody => world.getRigidBody(handle);
export const middleOf = (rig: Rig, ball: Ball): Vec3 => add(toVec3(bodyOf(rig, ball).translation()), rig.site.origin);

export function addBall({ rapier, world, site }: Rig, at: Vec3, radius: number, mass: number): Ball {
  const body = world.createRigidBody(
    rapier.RigidBodyDesc.dynamic()
      .setTranslation(...subtract(at, site.origin))
      .setAngularDamping(2)
      .setCanSleep(false)
      .setCcdEnabled(true),
  );
  world.createCollider(rapier.ColliderDesc.ball(radius).setMass(mass).setFriction(0.6).setRestitution(0.3), body);
  return { handle: body.handle, radius };
}

export function addVelocity(body: RigidBody, velocity: Vec3): void {
  body.setLinvel(toVector(add(toVec3(body.linvel()), velocity)), true);
}
