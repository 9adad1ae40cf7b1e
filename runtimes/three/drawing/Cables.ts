import { type BufferGeometry, Group, type PointLight } from "three";
import { subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { LIGHT_LIFT } from "../../../shared/shader/sparks.ts";
import type { LookUniforms } from "../../../shared/shader/uniforms.ts";
import type { LiveEnd } from "../../../shared/shapes/liveEnds.ts";
import { CableMesh, type Play } from "./CableMesh.ts";
import { endLight, LIGHT_INTENSITY, levelOf } from "./endLight.ts";

/** One state of a cell, from a `BuiltCell` or from an export's two files. */
export interface CableState {
  geometry: BufferGeometry;
  origin: Vec3;
  uniforms: LookUniforms;
  liveEnds: readonly LiveEnd[];
}

/** A cell's cables: one draw call, and a light on at most two live ends. Call `update` before each frame. */
export class Cables extends Group {
  readonly mesh = new CableMesh();
  /** Where the sparks are, in the cell's world coordinates: for damage and sound. */
  liveEnds: readonly LiveEnd[] = [];
  /** The intensity of a light at its brightest. */
  lightIntensity = LIGHT_INTENSITY;
  private lights: { light: PointLight; phase: number }[] = [];

  constructor() {
    super();
    this.add(this.mesh);
  }

  show({ geometry, origin, uniforms, liveEnds }: CableState): void {
    this.position.set(...origin);
    this.mesh.show(geometry, uniforms);
    this.liveEnds = liveEnds;
    for (const { light } of this.lights) this.remove(light);
    this.lights = liveEnds
      .filter((end) => end.light)
      .map(({ at, phase }) => {
        const light = endLight();
        light.position.set(...subtract(at, origin)).y += LIGHT_LIFT;
        this.add(light);
        return { light, phase };
      });
  }

  update(play: Play): void {
    this.mesh.update(play);
    for (const { light, phase } of this.lights) {
      light.visible = !play.lightBudget;
      light.intensity = this.lightIntensity * levelOf(phase, play);
    }
  }

  override dispose(): void {
    this.mesh.dispose();
    super.dispose();
  }
}
