import { type Accessor, BufferUtils, type Document, Format, GLB_BUFFER, type GLTF, WebIO } from "@gltf-transform/core";
import { snap } from "./gltfWriter.ts";

/** An accessor's entry in the file, and the numbers that it is to hold. */
interface Column {
  entry: GLTF.IAccessor;
  values: Float32Array | Uint32Array;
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

function boundsOf(positions: Column["values"]): { max: number[]; min: number[] } {
  const [max, min]: number[][] = [[], []];
  for (let axis = 0; axis < 3; axis++) {
    let most = -Infinity;
    let least = Infinity;
    for (let i = axis; i < positions.length; i += 3) {
      if (positions[i] > most) most = positions[i];
      if (positions[i] < least) least = positions[i];
    }
    max.push(snap(most));
    min.push(snap(least));
  }
  return { max, min };
}

function copyAttribute(from: Column["values"], width: number, to: Float32Array, first: number, stride: number): void {
  for (let source = 0, target = first; source < from.length; source += width, target += stride) {
    for (let i = 0; i < width; i++) to[target + i] = snap(from[source + i]);
  }
}

function vertexBlock(columns: Column[], byteStride: number): Block {
  const byteLength = columns[0].entry.count * byteStride;
  return {
    byteLength,
    fill(file, at) {
      const vertices = new Float32Array(file, at, byteLength / WORD);
      for (const { entry, values, width } of columns)
        copyAttribute(values, width, vertices, (entry.byteOffset ?? 0) / WORD, byteStride / WORD);
    },
  };
}

function indexBlock(columns: Column[]): Block {
  let byteLength = 0;
  for (const { entry, values } of columns) {
    entry.byteOffset = byteLength;
    byteLength += values.byteLength;
  }
  return {
    byteLength,
    fill(file, at) {
      for (const { entry, values } of columns) new Uint32Array(file, at + (entry.byteOffset ?? 0)).set(values);
    },
  };
}

const copiedBlock = (bytes: Uint8Array): Block => ({
  byteLength: bytes.length,
  fill: (file, at) => new Uint8Array(file, at).set(bytes),
});

/** Cuts an accessor down to its first element, and gives all that it held. */
function takeValues(accessor: Accessor): Column["values"] {
  const values = accessor.getArray() as Float32Array<ArrayBuffer> | Uint32Array<ArrayBuffer>;
  accessor.setArray(values.slice(0, accessor.getElementSize()));
  return values;
}

/** The file as it would be with one element in each accessor, and each mesh's real data, by buffer view. */
async function outline(document: Document): Promise<{ json: GLTF.IGLTF; data: Uint8Array; views: Column[][] }> {
  const root = document.getRoot();
  const taken = new Map(root.listAccessors().map((accessor) => [accessor, takeValues(accessor)]));
  const { json, resources } = await new WebIO().writeJSON(document, { format: Format.GLB });
  const views = (json.bufferViews ?? []).map((): Column[] => []);
  function restore(accessor: Accessor | null, index = -1): void {
    const [entry, values] = [json.accessors?.[index], accessor && taken.get(accessor)];
    if (!accessor || !entry || !values) return;
    const width = accessor.getElementSize();
    Object.assign(entry, { count: values.length / width }, entry.max && boundsOf(values));
    views[entry.bufferView ?? 0].push({ entry, values, width });
  }
  const entries = (json.meshes ?? []).flatMap(({ primitives }) => primitives);
  for (const [place, primitive] of root
    .listMeshes()
    .flatMap((mesh) => mesh.listPrimitives())
    .entries()) {
    const { attributes, indices } = entries[place];
    for (const [name, index] of Object.entries(attributes)) restore(primitive.getAttribute(name), index);
    restore(primitive.getIndices(), indices);
  }
  for (const columns of views) columns.sort((a, b) => (a.entry.byteOffset ?? 0) - (b.entry.byteOffset ?? 0));
  return { json, data: resources[GLB_BUFFER], views };
}

/**
 * The bytes that glTF Transform writes for a document made with `addPrimitive`, with every attribute snapped. The
 * library lays the file out, but the vertices are copied here: its own loop takes longer than meshing does.
 * The document must hold some data, and is of no use afterwards.
 */
export async function writeGlb(document: Document): Promise<Uint8Array<ArrayBuffer>> {
  const { json, data, views } = await outline(document);
  const pictures = new Set(json.images?.map(({ bufferView }) => bufferView));
  const blocks = (json.bufferViews ?? []).map((view, index) => {
    const { byteOffset = 0, byteLength, byteStride } = view;
    const columns = views[index];
    const meshBlock = (): Block => (byteStride ? vertexBlock(columns, byteStride) : indexBlock(columns));
    const block = columns.length > 0 ? meshBlock() : copiedBlock(data.subarray(byteOffset, byteOffset + byteLength));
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
