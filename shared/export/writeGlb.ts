import {
  BufferUtils,
  type Document,
  type Extension,
  Format,
  GLB_BUFFER,
  type GLTF,
  type TypedArray,
  WebIO,
} from "@gltf-transform/core";
import { snap } from "./gltfWriter.ts";

/** An accessor's entry in the file, and the numbers that it is to hold. */
interface Column {
  entry: GLTF.IAccessor;
  values: TypedArray;
  /** Numbers to an element. */
  width: number;
}

/** A buffer view's length, and how to write it at a byte offset. */
interface Block {
  byteLength: number;
  fill(file: ArrayBuffer, at: number): void;
}

const WORD = 4;
/** Where glTF Transform starts whatever follows a picture. */
const PICTURE_ALIGNMENT = 8;
const [MAGIC, VERSION, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 2, 0x4e4f534a, 0x004e4942];
const [FILE_HEADER, CHUNK_HEADER] = [3 * WORD, 2 * WORD];
const SPACE = 0x20;

const roundUp = (bytes: number, step: number): number => Math.ceil(bytes / step) * step;

function boundsOf(values: TypedArray, width: number): { max: number[]; min: number[] } {
  const [max, min]: number[][] = [[], []];
  for (let axis = 0; axis < width; axis++) {
    let most = -Infinity;
    let least = Infinity;
    for (let i = axis; i < values.length; i += width) {
      if (values[i] > most) most = values[i];
      if (values[i] < least) least = values[i];
    }
    max.push(snap(most));
    min.push(snap(least));
  }
  return { max, min };
}

function copySnapped(from: TypedArray, width: number, to: TypedArray, stride: number): void {
  for (let source = 0, target = 0; source < from.length; source += width, target += stride) {
    for (let i = 0; i < width; i++) to[target + i] = snap(from[source + i]);
  }
}

/** Writes an accessor into the buffer view that starts at byte `at`. Without a stride, its elements are packed. */
function writeColumn({ entry, values, width }: Column, file: ArrayBuffer, at: number, byteStride?: number): void {
  const Numbers = values.constructor as new (file: ArrayBuffer, at: number) => TypedArray;
  const to = new Numbers(file, at + (entry.byteOffset ?? 0));
  if (byteStride) copySnapped(values, width, to, byteStride / values.BYTES_PER_ELEMENT);
  else if (values instanceof Float32Array) copySnapped(values, width, to, width);
  else to.set(values);
}

/** Places accessors one after another, and gives the length of them all. */
function pack(columns: Column[]): number {
  let byteLength = 0;
  for (const { entry, values } of columns) {
    entry.byteOffset = byteLength;
    byteLength += roundUp(values.byteLength, WORD);
  }
  return byteLength;
}

const accessorBlock = (columns: Column[], byteStride?: number): Block => ({
  byteLength: byteStride ? columns[0].entry.count * byteStride : pack(columns),
  fill(file, at) {
    for (const column of columns) writeColumn(column, file, at, byteStride);
  },
});

const copiedBlock = (bytes: Uint8Array): Block => ({
  byteLength: bytes.length,
  fill: (file, at) => new Uint8Array(file, at).set(bytes),
});

/** Lays the file out with one element in each accessor. `views` has the accessors' real numbers, by buffer view. */
async function outline(document: Document): Promise<{ json: GLTF.IGLTF; data: Uint8Array; views: Column[][] }> {
  const root = document.getRoot();
  // The library orders accessors its own way, so each is named by its index here, to be recognised in the JSON.
  const originals = root.listAccessors().map((accessor, index) => {
    const [name, values, width] = [accessor.getName(), accessor.getArray(), accessor.getElementSize()];
    accessor.setName(String(index));
    if (!values || accessor.getSparse()) return { name, width };
    accessor.setArray(values.slice(0, width));
    return { name, values, width };
  });
  const extensions = root.listExtensionsUsed().map((used) => used.constructor as typeof Extension);
  const io = new WebIO().registerExtensions(extensions);
  const { json, resources } = await io.writeJSON(document, { format: Format.GLB });
  const views = (json.bufferViews ?? []).map((): Column[] => []);
  for (const entry of json.accessors ?? []) {
    const { name, values, width } = originals[Number(entry.name)];
    entry.name = name || undefined;
    if (!values) continue;
    Object.assign(entry, { count: values.length / width }, entry.max && boundsOf(values, width));
    views[entry.bufferView ?? 0].push({ entry, values, width });
  }
  return { json, data: resources[GLB_BUFFER], views };
}

/**
 * Gives the bytes that glTF Transform would write, with every float in an accessor snapped. The library lays the file
 * out, but the numbers are copied here, because its own loop takes longer than building the cell (see bench/glb.ts).
 * The document must hold some data, and cannot be used afterwards.
 */
export async function writeGlb(document: Document): Promise<Uint8Array<ArrayBuffer>> {
  const { json, data, views } = await outline(document);
  const pictures = new Set(json.images?.map(({ bufferView }) => bufferView));
  const blocks = (json.bufferViews ?? []).map((view, index) => {
    const { byteOffset = 0, byteLength, byteStride } = view;
    const columns = views[index];
    const block =
      columns.length > 0
        ? accessorBlock(columns, byteStride)
        : copiedBlock(data.subarray(byteOffset, byteOffset + byteLength));
    return { ...block, view, order: byteOffset, alignment: pictures.has(index) ? PICTURE_ALIGNMENT : WORD };
  });
  let dataLength = 0;
  for (const { view, byteLength, alignment } of blocks.toSorted((a, b) => a.order - b.order)) {
    Object.assign(view, { byteOffset: dataLength, byteLength });
    dataLength = roundUp(dataLength + byteLength, alignment);
  }
  for (const buffer of json.buffers ?? []) buffer.byteLength = dataLength;

  const text = BufferUtils.pad(BufferUtils.encodeText(JSON.stringify(json)), SPACE);
  const dataStart = FILE_HEADER + CHUNK_HEADER + text.length + CHUNK_HEADER;
  const file = new Uint8Array(dataStart + dataLength);
  new Uint32Array(file.buffer).set([MAGIC, VERSION, file.length, text.length, JSON_CHUNK]);
  file.set(text, FILE_HEADER + CHUNK_HEADER);
  new Uint32Array(file.buffer, dataStart - CHUNK_HEADER).set([dataLength, BINARY_CHUNK]);
  for (const { view, fill } of blocks) fill(file.buffer, dataStart + (view.byteOffset ?? 0));
  return file;
}
