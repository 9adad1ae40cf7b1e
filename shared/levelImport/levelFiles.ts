import { BufferUtils, Format, type GLTF, Logger, VertexLayout, WebIO } from "@gltf-transform/core";
import { EXTTextureAVIF, EXTTextureWebP, KHRDracoMeshCompression } from "@gltf-transform/extensions";
import { sizeOf } from "../geometry/bounds.ts";
import { clamp } from "../geometry/vector.ts";
import type { Model } from "../models/model.ts";
import { DATA, type PlainMesh, plainMeshOf } from "../models/plainMesh.ts";
import { digestOfText } from "../sceneImport/fingerprint.ts";

/** A file of the project, by its path from the project's folder. */
export type StoredFile = [path: string, bytes: Uint8Array];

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

/** To within a thousandth of a unit and a 16,000th of its size. */
async function compressed(plain: PlainMesh, { bounds }: Model, dracoEncoder: unknown): Promise<PlainMesh> {
  const io = new WebIO()
    .setLogger(new Logger(Logger.Verbosity.SILENT))
    .setVertexLayout(VertexLayout.SEPARATE)
    .registerExtensions([KHRDracoMeshCompression, EXTTextureWebP, EXTTextureAVIF])
    .registerDependencies({ "draco3d.encoder": dracoEncoder });
  const document = await io.readJSON(plain);
  const bits = clamp(Math.ceil(Math.log2(Math.max(...sizeOf(bounds)) * 1_000)), 14, 22);
  const options = { quantizationBits: { POSITION: bits, TEX_COORD: 14 } };
  document.createExtension(KHRDracoMeshCompression).setRequired(true).setEncoderOptions(options);
  const { json, resources } = await io.writeJSON(document, { format: Format.GLTF });
  // Without the library's version, the same mesh is the same file in every release.
  return { json: { ...json, asset: { version: "2.0" } }, resources };
}

/** One mesh of a level as a file of its own, and its pictures, which are named by their content. */
export async function filesOfMesh(path: string, model: Model, dracoEncoder?: unknown): Promise<StoredFile[]> {
  const plain = plainMeshOf(
    model,
    ({ key, mimeType }) => `textures/${digestOfText(key)}.${mimeType.replace(/^.*\/|\W/g, "")}`,
  );
  const { json, resources } = dracoEncoder ? await compressed(plain, model, dracoEncoder) : plain;
  const { [DATA]: data, ...pictures } = resources;
  const folder = path.slice(0, path.lastIndexOf("/") + 1);
  return [
    [path, glbOf({ ...json, buffers: [{ byteLength: data.length }] }, data)],
    ...Object.entries(pictures).map(([uri, image]): StoredFile => [folder + uri, image]),
  ];
}
