import { BufferAttribute, BufferGeometry, type InterleavedBufferAttribute, type Matrix4 } from "three";
import type { Dent } from "../../../shared/format/harbour.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import { dentedColors, dentSurface } from "../../../shared/harbour/dent.ts";
import { carryOver } from "../../../shared/harbour/subdivide.ts";

/** Plain floats, whether the attribute is interleaved or normalized. */
const valuesOf = (attribute: BufferAttribute | InterleavedBufferAttribute): Float32Array =>
  Float32Array.from({ length: attribute.count * attribute.itemSize }, (_, i) =>
    attribute.getComponent(Math.floor(i / attribute.itemSize), i % attribute.itemSize),
  );

/** A dented copy. `toProp` leads from the geometry's own space to its building's frame, before `scale`. */
export function dentGeometry(source: BufferGeometry, toProp: Matrix4, dent: Dent, scale: Vec3): BufferGeometry {
  const geometry = new BufferGeometry();
  for (const [name, attribute] of Object.entries(source.attributes)) {
    geometry.setAttribute(name, new BufferAttribute(valuesOf(attribute), attribute.itemSize));
  }
  const { position, normal } = geometry.applyMatrix4(toProp).attributes;
  const indices = source.index?.array ?? Array.from({ length: position.count }, (_, i) => i);
  const dented = dentSurface({ positions: position.array, normals: normal?.array, indices }, dent, scale);
  const known: Record<string, Float32Array | undefined> = { position: dented.positions, normal: dented.normals };
  for (const [name, { array, itemSize }] of Object.entries(geometry.attributes)) {
    const values = known[name] ?? (name === "color" ? dentedColors : carryOver)(dented, array, itemSize);
    geometry.setAttribute(name, new BufferAttribute(values, itemSize));
  }
  geometry.setIndex(new BufferAttribute(dented.indices, 1)).applyMatrix4(toProp.clone().invert());
  geometry.computeBoundingBox();
  geometry.computeBoundingSphere();
  return geometry;
}
