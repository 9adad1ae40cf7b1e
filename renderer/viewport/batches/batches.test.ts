import fc from "fast-check";
import { BufferAttribute, BufferGeometry, Matrix4, MeshBasicMaterial } from "three";
import { expect, test } from "vitest";
import { MARKER_FORMAT } from "../Markers.tsx";
import { RunBuffer } from "../RunBuffer.ts";
import { Batch } from "./Batch.ts";

const range = (count) => [...Array(count).keys()];
const listsOf = (items) => fc.array(fc.shuffledSubarray(items), { minLength: 2, maxLength: 12 });

/** Every number in it tells its seed and its place. */
function geometryOf(seed, triangles) {
  const positions = Float32Array.from(range(triangles * 9), (i) => seed * 10_000 + i);
  const indices = Uint32Array.from(range(triangles * 3).reverse());
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

const cornersOf = ({ index, attributes }, start = 0, count = index.count) =>
  range(count).map((i) => attributes.position.getX(index.getX(start + i)));

const newBatch = () =>
  new Batch(new MeshBasicMaterial(), {
    geometryOf: ({ geometry }) => geometry,
    matrixOf: ({ x }) => new Matrix4().makeTranslation(x, 0, 0),
  });

/** The corners that are drawn at each x. */
function drawnBy(batch) {
  const drawn = {};
  for (let id = 0; Object.keys(drawn).length < batch.instanceCount; id++) {
    if (!batch._instanceInfo[id].active) continue;
    const { start, count } = batch.getGeometryRangeAt(batch.getGeometryIdAt(id));
    drawn[batch.getMatrixAt(id, new Matrix4()).elements[12]] = cornersOf(batch.geometry, start, count);
  }
  return drawn;
}

test("after any run of lists a batch draws the last, in buffers of about its size", () => {
  const geometries = range(40).map((seed) => geometryOf(seed, 1 + ((seed * seed) % 37)));
  const items = range(90).map((x) => ({ x, geometry: geometries[x % 40] }));
  fc.assert(
    fc.property(listsOf(items), (lists) => {
      const batch = newBatch();
      for (const list of lists) {
        batch.show(list);
        expect(drawnBy(batch)).toEqual(Object.fromEntries(list.map(({ x, geometry }) => [x, cornersOf(geometry)])));
        const needed = [...new Set(list.map(({ geometry }) => geometry))].reduce(
          (sum, { index }) => sum + index.count,
          0,
        );
        expect(batch.geometry.index?.count ?? 0).toBeLessThanOrEqual(4 * needed);
      }
    }),
    { numRuns: 40 },
  );
});

test("a batch uploads only the geometry that is new, and none for an item that moves", () => {
  const items = range(50).map((x) => ({ x, geometry: geometryOf(x, 100) }));
  const batch = newBatch();
  batch.show(items);
  const { position } = batch.geometry.attributes;
  position.onUploadCallback();
  batch.show(items.with(7, { ...items[7], x: 99 }));
  expect(position.updateRanges).toEqual([]);
  batch.show(items.with(7, { x: 7, geometry: geometryOf(99, 105) }));
  expect(batch.geometry.attributes.position).toBe(position);
  expect(position.updateRanges).toHaveLength(1);
  expect(position.updateRanges[0].count).toBeLessThan(position.array.length / 50);
});

const runOf = (seed, records) => Float32Array.from(range(records * MARKER_FORMAT.stride), (i) => seed * 1000 + i);

test("after any run of lists a run buffer holds the last, in order", () => {
  fc.assert(
    fc.property(listsOf(range(12).map((seed) => runOf(seed, seed % 4))), (lists) => {
      const buffer = new RunBuffer(MARKER_FORMAT);
      for (const list of lists) {
        buffer.write(list);
        const { attributes, drawRange } = buffer.geometry;
        const held = attributes.position.array.subarray(0, drawRange.count * MARKER_FORMAT.stride);
        expect([...held]).toEqual(list.flatMap((run) => [...run]));
      }
    }),
  );
});

test("a run buffer uploads only the run that is replaced", () => {
  const runs = range(20).map((seed) => runOf(seed, 5));
  const buffer = new RunBuffer(MARKER_FORMAT);
  buffer.write(runs);
  const { data } = buffer.geometry.attributes.position;
  data.onUploadCallback();
  buffer.write(runs.with(3, runOf(99, 5)));
  expect(data.updateRanges).toEqual([{ start: 3 * runs[0].length, count: runs[0].length }]);
});
