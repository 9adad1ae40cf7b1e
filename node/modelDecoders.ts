import dracoWasm from "draco3dgltf/draco_decoder_gltf.wasm?url&inline";
import createDracoDecoder from "draco3dgltf/draco_decoder_gltf_nodejs.js";
import { MeshoptDecoder } from "meshoptimizer/decoder";

let draco: Promise<unknown> | undefined;

/** Draco's WebAssembly is bundled as a data URI, since the command line is a single file. */
function dracoDecoder(): Promise<unknown> {
  draco ??= createDracoDecoder({ wasmBinary: Buffer.from(dracoWasm.slice(dracoWasm.indexOf(",") + 1), "base64") });
  return draco;
}

export async function decodersFor(extensions: readonly string[]): Promise<Record<string, unknown>> {
  await MeshoptDecoder.ready;
  const needsDraco = extensions.includes("KHR_draco_mesh_compression");
  return { "meshopt.decoder": MeshoptDecoder, "draco3d.decoder": needsDraco ? await dracoDecoder() : undefined };
}
