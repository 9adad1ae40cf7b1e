declare module "draco3dgltf/draco_decoder_gltf_nodejs.js" {
  export default function createDecoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}

declare module "draco3dgltf/draco_encoder_gltf_nodejs.js" {
  export default function createEncoder(options: { wasmBinary: Uint8Array }): Promise<unknown>;
}
