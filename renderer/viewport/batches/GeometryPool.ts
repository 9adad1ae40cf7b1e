import type { BatchedMesh, BufferAttribute, BufferGeometry } from "three";
import { forgetRanges } from "../forgetRanges.ts";

interface Size {
  vertices: number;
  indices: number;
}

/** A stretch of the buffers. `id` is the mesh's id for the geometry in it. */
interface Slot extends Size {
  id: number;
}

/** A slot is this much larger than its first geometry, since a tile that is meshed again is about as large. */
const SLACK = 1.1;
/** The buffers are this much larger than their slots, so that they are seldom packed again. */
const SPARE = 1.2;
/** A slot, or the buffers, may be this much larger than is needed. */
const MOST_WASTE = 2;

const sizeOf = ({ attributes, index }: BufferGeometry): Size => ({
  vertices: attributes.position.count,
  indices: index?.count ?? 0,
});

const times = ({ vertices, indices }: Size, factor: number): Size => ({
  vertices: Math.ceil(vertices * factor),
  indices: Math.ceil(indices * factor),
});

const total = (sizes: readonly Size[]): Size => ({
  vertices: sizes.reduce((sum, { vertices }) => sum + vertices, 0),
  indices: sizes.reduce((sum, { indices }) => sum + indices, 0),
});

const fits = (size: Size, room: Size): boolean => size.vertices <= room.vertices && size.indices <= room.indices;

/** Keeps a changing set of indexed geometries in a `BatchedMesh`, which by itself only appends until it is full. */
export class GeometryPool {
  private readonly mesh: BatchedMesh;
  private readonly slots = new Map<BufferGeometry, Slot>();
  private free: Slot[] = [];
  private capacity: Size = { vertices: 0, indices: 0 };

  /** Room that is kept for geometries that are still to come. */
  private reserved: Size | undefined;

  constructor(mesh: BatchedMesh) {
    this.mesh = mesh;
  }

  /** Before the first exchange: makes room for all that will come, so that it can come a little at a time. Undefined ends that. */
  reserve(all: readonly BufferGeometry[] | undefined): void {
    this.reserved = all && total(all.map((geometry) => times(sizeOf(geometry), SLACK)));
  }

  idOf(geometry: BufferGeometry): number {
    return (this.slots.get(geometry) as Slot).id;
  }

  /** Frees the geometries in `gone`, which must be unused, and uploads those in `come`. It repacks if room runs out. */
  exchange(gone: readonly BufferGeometry[], come: readonly BufferGeometry[]): void {
    if (gone.length + come.length === 0) return;
    for (const geometry of gone) {
      this.free.push(this.slots.get(geometry) as Slot);
      this.slots.delete(geometry);
    }
    // Packing costs little extra when nearly all is new, and then the size does not depend on what went before.
    const isAllNew = this.slots.size === 0;
    const homeless = isAllNew ? come : come.filter((geometry) => !this.reuseSlot(geometry));
    const sizes = homeless.map((geometry) => times(sizeOf(geometry), SLACK));
    const needed = this.reserved ?? total([...this.slots.values(), ...sizes]);
    const unused = { vertices: this.mesh.unusedVertexCount, indices: this.mesh.unusedIndexCount };
    if (isAllNew || !fits(total(sizes), unused) || !fits(this.capacity, times(needed, MOST_WASTE))) this.pack(needed);
    for (const [i, geometry] of homeless.entries()) {
      this.slots.set(geometry, {
        ...sizes[i],
        id: this.mesh.addGeometry(geometry, sizes[i].vertices, sizes[i].indices),
      });
    }
    const { attributes, index } = this.mesh.geometry;
    for (const buffer of [index, ...Object.values(attributes)])
      (buffer as BufferAttribute | null)?.onUpload(forgetRanges);
  }

  private reuseSlot(geometry: BufferGeometry): boolean {
    const size = sizeOf(geometry);
    const most = times(size, MOST_WASTE);
    const [slot] = this.free
      .filter((each) => fits(size, each) && fits(each, most))
      .sort((a, b) => a.vertices - b.vertices);
    if (!slot) return false;
    this.free.splice(this.free.indexOf(slot), 1);
    this.slots.set(geometry, slot);
    this.mesh.setGeometryAt(slot.id, geometry);
    return true;
  }

  private pack(needed: Size): void {
    for (const { id } of this.free) this.mesh.deleteGeometry(id);
    this.free = [];
    this.mesh.optimize();
    // Emptied first, or three would copy all of the old contents only to overwrite them.
    if (this.slots.size === 0) this.mesh.setGeometrySize(0, 0);
    this.capacity = times(needed, SPARE);
    this.mesh.setGeometrySize(this.capacity.vertices, this.capacity.indices);
  }
}
