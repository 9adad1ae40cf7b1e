import { HARBOUR_LIMITS } from "../../../shared/format/harbour.ts";
import { add, dot, scale, type Vec3 } from "../../../shared/geometry/vector.ts";
import { poseAt } from "../../../shared/harbour/data.ts";
import { hitOn, SLOWEST_HIT, strengthOf } from "../../../shared/harbour/dent.ts";
import { findById } from "../../../shared/util/ids.ts";
import { toVec3, toVector } from "./rapier.ts";
import { type Ball, bodyOf, middleOf, type Rig, STEP } from "./rig.ts";

/** Notes a hit at each contact that has just stopped a ball, whose velocity before the step was `arrival`. */
export function noteHits(rig: Rig, ball: Ball, arrival: Vec3): void {
  const { world, data, site } = rig;
  const body = bodyOf(rig, ball);
  const own = body.collider(0);
  world.contactPairsWith(own, (other) => {
    const dentable = findById(data.dentables, rig.owners.get(other.handle));
    if (!dentable) return;
    world.contactPair(other, own, (manifold, flipped) => {
      if (manifold.numContacts() === 0) return;
      const normal = scale(toVec3(manifold.normal()), flipped ? -1 : 1);
      const speed = -dot(arrival, normal);
      const speedLost = speed + dot(toVec3(body.linvel()), normal);
      if (Math.min(speed, speedLost) < SLOWEST_HIT) return;
      const middle = add(middleOf(rig, ball), scale(site.origin, -1));
      const contact = other.projectPoint(toVector(middle), false);
      const hits = rig.hits.get(dentable.id) ?? [];
      if (!contact || hits.length >= HARBOUR_LIMITS.hits) return;
      const pose = poseAt(data, dentable, rig.step * STEP);
      const point = add(toVec3(contact.point), site.origin);
      const hit = hitOn(pose, dentable.scale, point, normal, strengthOf(body.mass(), Math.min(speed, speedLost)));
      rig.hits.set(dentable.id, [...hits, hit]);
    });
  });
}
