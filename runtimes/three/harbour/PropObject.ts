import { type BufferGeometry, Group, Matrix4, Mesh, type Object3D, Vector3 } from "three";
import type { Dent } from "../../../shared/format/harbour.ts";
import { sameValue } from "../../../shared/format/patchText.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { Pose } from "../../../shared/harbour/pose.ts";
import { dentGeometry } from "./dentGeometry.ts";

/** A floater or a dentable building. It holds the building's look, and never changes that look's own geometry. */
export class PropObject extends Group {
  /** The kept dents are in the look already, as in an export. */
  baked = false;
  private readonly sources = new Map<Mesh, BufferGeometry>();
  private dented: unknown;

  /** `look` is in the building's own frame, before its scale. */
  wear(look: Object3D | undefined, baked = false): void {
    this.mend();
    this.clear();
    this.baked = baked;
    if (look) this.add(look);
  }

  place({ at, axes }: Pose, scale: Vec3): void {
    const [x, y, z] = axes.map((axis) => new Vector3(...axis));
    this.position.set(...at);
    this.quaternion.setFromRotationMatrix(new Matrix4().makeBasis(x, y, z));
    this.scale.set(...scale);
  }

  dent(dent: Dent | undefined, scale: Vec3): void {
    const wanted = dent?.hits.length ? [dent, scale] : undefined;
    if (sameValue(wanted, this.dented)) return;
    this.mend();
    this.dented = wanted;
    if (!dent || !wanted) return;
    this.updateMatrixWorld(true);
    const toProp = this.matrixWorld.clone().invert();
    this.traverse((mesh) => {
      if (!(mesh instanceof Mesh) || !mesh.geometry.attributes.position) return;
      this.sources.set(mesh, mesh.geometry);
      mesh.geometry = dentGeometry(mesh.geometry, toProp.clone().multiply(mesh.matrixWorld), dent, scale);
    });
  }

  override dispose(): void {
    this.wear(undefined);
  }

  private mend(): void {
    for (const [mesh, source] of this.sources) {
      mesh.geometry.dispose();
      mesh.geometry = source;
    }
    this.sources.clear();
    this.dented = undefined;
  }
}
