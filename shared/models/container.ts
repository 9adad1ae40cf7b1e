import type { GLTF } from "@gltf-transform/core";
import { ModelError } from "./model.ts";

const [GLB_MAGIC, JSON_CHUNK, BINARY_CHUNK] = [0x46546c67, 0x4e4f534a, 0x004e4942];

export const LFS_POINTER = "it is a Git LFS pointer, not the model itself; git lfs pull fetches that";

export const isLfsPointer = (bytes: Uint8Array): boolean =>
  new TextDecoder().decode(bytes.subarray(0, 32)).startsWith("version https://git-lfs");

function parseJson(bytes: Uint8Array): GLTF.IGLTF {
  if (isLfsPointer(bytes)) throw new ModelError(LFS_POINTER);
  const text = new TextDecoder().decode(bytes);
  let json: GLTF.IGLTF | null;
  try {
    json = JSON.parse(text);
  } catch (error) {
    throw new ModelError(`it is neither binary glTF nor valid JSON (${(error as Error).message})`);
  }
  const version = json?.asset?.version;
  if (!json || version === undefined) throw new ModelError('it is not glTF: it has no "asset.version"');
  if (version !== "2.0") throw new ModelError(`it is glTF ${version}, and only 2.0 can be read`);
  return json;
}

/** Opens a .gltf or a .glb. The library's own reader refuses a .glb that has side files, which kits often do. */
export function openContainer(bytes: Uint8Array): { json: GLTF.IGLTF; binary?: Uint8Array<ArrayBuffer> } {
  const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
  if (bytes.length < 12 || view.getUint32(0, true) !== GLB_MAGIC) return { json: parseJson(bytes) };
  if (view.getUint32(4, true) !== 2) throw new ModelError("it is not glTF 2.0, and only that can be read");
  const end = view.getUint32(8, true);
  if (end > bytes.length) throw new ModelError(`it is cut short: it has ${bytes.length} of its ${end} bytes`);
  const chunks = new Map<number, Uint8Array<ArrayBuffer>>();
  for (let at = 12; at + 8 <= end; at += 8 + view.getUint32(at, true)) {
    chunks.set(view.getUint32(at + 4, true), new Uint8Array(bytes.subarray(at + 8, at + 8 + view.getUint32(at, true))));
  }
  const json = chunks.get(JSON_CHUNK);
  if (!json) throw new ModelError("it has no JSON chunk");
  return { json: parseJson(json), binary: chunks.get(BINARY_CHUNK) };
}

function percentDecoded(uri: string): string {
  try {
    return decodeURIComponent(uri);
  } catch {
    return uri;
  }
}

/** The path that a URI names inside the model's folder. Throws if it names anything else. */
export function sideFilePath(uri: string): string {
  const path = percentDecoded(uri).replaceAll("\\", "/");
  if (/^([a-z][a-z0-9+.-]*:|\/)/i.test(path)) throw new ModelError("only files in the model's own folder are read");
  const steps: string[] = [];
  for (const step of path.split("/")) {
    if (step === ".." && steps.pop() === undefined) throw new ModelError("it leads outside the model's folder");
    if (step !== ".." && step !== "." && step !== "") steps.push(step);
  }
  return steps.join("/");
}
