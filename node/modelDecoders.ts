import dracoWasm from "draco3dgltf/draco_decoder_gltf.wasm?url&inline";
import createDracoDecoder from "draco3dgltf/draco_decoder_gltf_nodejs.js";
import encoderWasm from "draco3dgltf/draco_encoder.wasm?url&inline";
import createDracoEncoder from "draco3dgltf/draco_encoder_gltf_nodejs.js";
import { MeshoptDecoder } from "meshoptimizer/decoder";

let draco: Promise<unknown> | undefined;

/** Draco's WebAssembly is bundled as a data URI, since the command line is a single file. */
const bytesOf = (uri: string): Buffer => Buffer.from(uri.slice(uri.indexOf(",") + 1), "base64");

function dracoDecoder(): Promise<unknown> {
  draco ??= createDracoDecoder({ wasmBinary: bytesOf(dracoWasm) });
  return draco;
}

export const dracoEncoder = (): Promise<unknown> => createDracoEncoder({ wasmBinary: bytesOf(encoderWasm) });

export async function decodersFor(extensions: readonly string[]): Promise<Record<string, unknown>> {
  await MeshoptDecoder.ready;
  const needsDraco = extensions.includes("KHR_draco_mesh_compression");
  return { "meshopt.decoder": MeshoptDecoder, "draco3d.decoder": needsDraco ? await dracoDecoder() : undefined };
}
