import type { BufferAttribute } from "three";
import { sameValue } from "../../../shared/format/patchText.ts";
import { distance, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Mooring } from "../../../shared/harbour/data.ts";
import { wireMesh } from "../../../shared/mesh/wireMesh.ts";
import { wireUniforms } from "../../../shared/shader/uniforms.ts";
import { COINCIDENT, stretchBetween } from "../../../shared/shapes/wire.ts";
import { CableMesh } from "../drawing/CableMesh.ts";
import { toGeometry } from "../drawing/geometry.ts";

/** A wire that is hung again whenever a floater moves one of its points. */
export class MooringMesh extends CableMesh {
  private hung: { wire: Mooring; anchors: Vec3[] } | undefined;

  hang(wire: Mooring, anchors: Vec3[]): void {
    const isSameWire = sameValue(wire, this.hung?.wire);
    if (isSameWire && sameValue(anchors, this.hung?.anchors)) return;
    this.hung = { wire, anchors };
    const stretches = anchors
      .slice(1)
      .flatMap((b, i) => (distance(anchors[i], b) > COINCIDENT ? [stretchBetween(anchors[i], b, wire)] : []));
    const mesh = wireMesh({ wire, anchors, stretches }, wire.points[0], true);
    this.position.set(...wire.points[0]);
    let { geometry } = this;
    if (isSameWire && geometry.attributes.position.array.length === mesh.positions.length) {
      (geometry.attributes.position as BufferAttribute).set(mesh.positions).needsUpdate = true;
      (geometry.attributes.normal as BufferAttribute).set(mesh.normals).needsUpdate = true;
    } else {
      geometry.dispose();
      geometry = toGeometry(mesh);
    }
    this.show(geometry, wireUniforms(wire));
  }

  override dispose(): void {
    this.geometry.dispose();
    super.dispose();
  }
}
