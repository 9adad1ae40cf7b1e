import { Group, type PointLight } from "three";
import type { LiveEnd } from "../../../shared/shapes/liveEnds.ts";
import type { Play } from "../api/api.ts";
import { endLight, shineOnEnd } from "../drawing/endLight.ts";

/** A live cell's own lights, which follow their ends as they fall. */
export class OwnLights extends Group {
  update(ends: readonly LiveEnd[], play: Play): void {
    while (this.children.length < ends.length) this.add(endLight());
    this.remove(...this.children.slice(ends.length));
    for (const [index, end] of ends.entries()) shineOnEnd(this.children[index] as PointLight, end, play);
  }
}
