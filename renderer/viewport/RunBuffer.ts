import { type BufferGeometry, type InterleavedBuffer, type InterleavedBufferAttribute, Sphere } from "three";
import { forgetRanges } from "./forgetRanges.ts";

/** A block of records, such as one building's markers. It is never changed once made. */
export type Run = Float32Array<ArrayBuffer>;

/** How records, such as markers or line segments, become a geometry. */
export interface RecordFormat<Geometry extends BufferGeometry> {
  /** Numbers in a record. */
  stride: number;
  /** An attribute that lies in the records. */
  attribute: string;
  /** The buffer must wrap this array, not copy it. */
  geometryOf(records: Run): Geometry;
  drawFirst(geometry: Geometry, count: number): void;
}

const SPARE = 1.25;
const MOST_WASTE = 3;

/** Runs laid end to end in one geometry. Only those that are new, or have had to shift, are uploaded. */
export class RunBuffer<Geometry extends BufferGeometry> {
  /** It is replaced when the runs outgrow it, or leave most of it empty. */
  geometry: Geometry;
  private readonly format: RecordFormat<Geometry>;
  private runs: readonly Run[] = [];

  constructor(format: RecordFormat<Geometry>) {
    this.format = format;
    this.geometry = this.allocate(0);
  }

  private get buffer(): InterleavedBuffer {
    return (this.geometry.getAttribute(this.format.attribute) as InterleavedBufferAttribute).data;
  }

  /** Gives the number of records. */
  write(runs: readonly Run[]): number {
    const count = runs.reduce((sum, run) => sum + run.length, 0) / this.format.stride;
    if (count > this.buffer.count || count * MOST_WASTE < this.buffer.count) {
      this.geometry.dispose();
      this.geometry = this.allocate(Math.ceil(count * SPARE));
      this.buffer.onUploadCallback = forgetRanges;
      this.runs = [];
    }
    const { buffer } = this;
    for (let i = 0, start = 0, oldStart = 0; i < runs.length; i++) {
      const run = runs[i];
      if (run.length > 0 && (run !== this.runs[i] || start !== oldStart)) {
        buffer.array.set(run, start);
        const last = buffer.updateRanges.at(-1);
        if (last && last.start + last.count === start) last.count += run.length;
        else buffer.addUpdateRange(start, run.length);
        buffer.needsUpdate = true;
      }
      start += run.length;
      oldStart += this.runs[i]?.length ?? 0;
    }
    this.runs = runs;
    this.format.drawFirst(this.geometry, count);
    return count;
  }

  dispose(): void {
    this.geometry.dispose();
  }

  private allocate(count: number): Geometry {
    const geometry = this.format.geometryOf(new Float32Array(count * this.format.stride));
    // It is never culled, and so three need not measure it.
    geometry.boundingSphere = new Sphere();
    return geometry;
  }
}
