import { Group, type PointLight } from "three";
import { LIGHT_LIFT } from "../../../shared/shader/sparks.ts";
import type { LiveEnd } from "../../../shared/shapes/liveEnds.ts";
import type { Play } from "../api/api.ts";
import { endLight, LIGHT_INTENSITY, levelOf } from "../drawing/endLight.ts";

/** A live cell's own lights, which follow their ends as they fall. */
export class OwnLights extends Group {
  update(ends: readonly LiveEnd[], play: Play): void {
    while (this.children.length < ends.length) this.add(endLight());
    this.remove(...this.children.slice(ends.length));
    for (const [index, { at, phase }] of ends.entries()) {
      const light = this.children[index] as PointLight;
      light.position.set(...at).y += LIGHT_LIFT;
      light.intensity = LIGHT_INTENSITY * levelOf(phase, play);
    }
  }
}
