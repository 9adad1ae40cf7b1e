import { BufferUtils, Document, Format, type GLTF, Logger, VertexLayout, WebIO } from "@gltf-transform/core";
import { EXTTextureAVIF, EXTTextureWebP, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import { addModelMesh } from "../export/modelMesh.ts";
import { sizeOf } from "../geometry/bounds.ts";
import { clamp } from "../geometry/vector.ts";
import { hashOfBytes } from "../models/hashOfBytes.ts";
import type { Model } from "../models/model.ts";
import { digestOfText } from "../sceneImport/fingerprint.ts";

/** A file of the project, by its path from the project's folder. */
export type StoredFile = [path: string, bytes: Uint8Array];

const PICTURE_EXTENSIONS = { "image/webp": EXTTextureWebP, "image/avif": EXTTextureAVIF };
const [MAGIC, VERSION, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 2, 0x4e4f534a, 0x004e4942];
const SPACE = 0x20;
/** About what a file's JSON takes. */
const OVERHEAD = 900;

/** The library embeds every picture in a .glb that it writes, and these must stay beside it to be shared. */
function glbOf(json: GLTF.IGLTF, data: Uint8Array): Uint8Array {
  const text = BufferUtils.pad(BufferUtils.encodeText(JSON.stringify(json)), SPACE);
  const binary = BufferUtils.pad(data);
  const words = (...values: number[]): Uint8Array => new Uint8Array(new Uint32Array(values).buffer);
  const length = 28 + text.length + binary.length;
  return BufferUtils.concat([
    words(MAGIC, VERSION, length, text.length, JSON_CHUNK),
    text,
    words(binary.length, BINARY_CHUNK),
    binary,
  ]);
}

/** About how many bytes some models take when they are not compressed. */
export function plainBytes(models: readonly Model[]): number {
  const surfaces = models.flatMap((model) => model.surfaces);
  const maps = surfaces.flatMap(({ material }) => [material.colorMap ?? [], material.emissiveMap ?? []].flat());
  const pictures = new Map(maps.map(({ key, image }) => [key, image.length]));
  const sizes = surfaces.map(({ positions, normals, uvs, colors, indices }) => {
    const floats = [positions, normals, uvs, colors].reduce((sum, values) => sum + (values?.length ?? 0), 0);
    return OVERHEAD + 4 * floats + (positions.length < 3 * 0xffff ? 2 : 4) * indices.length;
  });
  return [...sizes, ...pictures.values()].reduce((sum, bytes) => sum + bytes, 0);
}

/**
 * One mesh of a level as a file of its own, and its pictures, which are named by their content. With `dracoEncoder` it
 * is compressed, to within a thousandth of a unit and a 16,000th of its size.
 */
export async function filesOfMesh(path: string, model: Model, dracoEncoder?: unknown): Promise<StoredFile[]> {
  const document = new Document().setLogger(new Logger(Logger.Verbosity.SILENT));
  const mesh = addModelMesh(document, model, () => true);
  const root = document
    .getRoot()
    .setDefaultScene(document.createScene().addChild(document.createNode("model").setMesh(mesh)));
  root.listBuffers()[0].setURI("data");
  for (const primitive of mesh.listPrimitives()) {
    const indices = primitive.getIndices();
    const isSmall = (primitive.getAttribute("POSITION")?.getCount() ?? 0) < 0xffff;
    if (isSmall) indices?.setArray(Uint16Array.from(indices.getArray() ?? []));
  }
  const pictures = root.listTextures().map((texture): StoredFile => {
    const [image, mimeType] = [texture.getImage() as Uint8Array, texture.getMimeType()];
    const uri = `textures/${digestOfText(hashOfBytes(image))}.${mimeType.replace(/^.*\/|\W/g, "")}`;
    texture.setURI(uri);
    const extension = PICTURE_EXTENSIONS[mimeType as keyof typeof PICTURE_EXTENSIONS];
    if (extension) document.createExtension<EXTTextureWebP | EXTTextureAVIF>(extension).setRequired(true);
    return [path.slice(0, path.lastIndexOf("/") + 1) + uri, image];
  });
  if (dracoEncoder) {
    const bits = clamp(Math.ceil(Math.log2(Math.max(...sizeOf(model.bounds)) * 1_000)), 14, 22);
    const options = { quantizationBits: { POSITION: bits, TEX_COORD: 14 } };
    document.createExtension(KHRDracoMeshCompression).setRequired(true).setEncoderOptions(options);
  }
  const io = new WebIO()
    .setVertexLayout(VertexLayout.SEPARATE)
    .registerExtensions([KHRDracoMeshCompression, EXTTextureWebP, EXTTextureAVIF])
    .registerDependencies({ "draco3d.encoder": dracoEncoder });
  const { json, resources } = await io.writeJSON(document, { format: Format.GLTF });
  // Without the library's version, the same mesh is the same file in every release.
  const buffers = [{ byteLength: resources.data.length }];
  return [[path, glbOf({ ...json, asset: { version: "2.0" }, buffers }, resources.data)], ...pictures];
}
