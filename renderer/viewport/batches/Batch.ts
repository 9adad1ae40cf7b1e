import { BatchedMesh, type BufferGeometry, type Material, type Matrix4 } from "three";
import { differences } from "../../../shared/util/differences.ts";
import { GeometryPool } from "./GeometryPool.ts";

export interface BatchSource<Item> {
  /** An item's geometry: indexed, not empty, and the same object while the item is shown. Items may share one. */
  geometryOf(item: Item): BufferGeometry;
  matrixOf?(item: Item): Matrix4;
}

const FIRST_INSTANCES = 64;

/** A changing list of immutable items in one draw call. Each is culled by itself, and uploaded when it joins. */
export class Batch<Item> extends BatchedMesh {
  private readonly source: BatchSource<Item>;
  private readonly pool = new GeometryPool(this as BatchedMesh);
  private readonly instanceIds = new Map<Item, number>();
  private readonly users = new Map<BufferGeometry, number>();
  private items: readonly Item[] = [];

  constructor(material: Material, source: BatchSource<Item>) {
    super(FIRST_INSTANCES, 0, 0, material);
    this.source = source;
    // Items are culled one by one, since the bounds of the whole batch are not kept up to date.
    this.frustumCulled = false;
    this.visible = false;
  }

  /** Sizes the buffers of a new batch for items that will be shown a few more at a time. Undefined once they all are. */
  reserve(items: readonly Item[] | undefined): void {
    this.pool.reserve(items?.map(this.source.geometryOf));
  }

  show(items: readonly Item[]): void {
    const { removed: gone, added: come } = differences(this.items, items);
    this.items = items;
    this.visible = items.length > 0;
    for (const item of gone) {
      this.deleteInstance(this.instanceIds.get(item) as number);
      this.instanceIds.delete(item);
    }
    // Arrivals are counted first, so that a building that only moves keeps its geometry.
    const arriving = come.map(this.source.geometryOf).filter((geometry) => this.countUsers(geometry, 1) === 1);
    const leaving = gone.map(this.source.geometryOf).filter((geometry) => this.countUsers(geometry, -1) === 0);
    for (const geometry of arriving) if (!geometry.boundingSphere) geometry.computeBoundingSphere();
    this.pool.exchange(leaving, arriving);
    if (items.length > this.maxInstanceCount) this.setInstanceCount(2 ** Math.ceil(Math.log2(items.length)));
    for (const item of come) {
      const id = this.addInstance(this.pool.idOf(this.source.geometryOf(item)));
      this.instanceIds.set(item, id);
      if (this.source.matrixOf) this.setMatrixAt(id, this.source.matrixOf(item));
    }
  }

  private countUsers(geometry: BufferGeometry, change: number): number {
    const count = (this.users.get(geometry) ?? 0) + change;
    if (count > 0) this.users.set(geometry, count);
    else this.users.delete(geometry);
    return count;
  }
}
