declare module "pngjs" {
  export const PNG: {
    sync: { read(bytes: Buffer, options: { skipRescale: boolean }): { data: Uint8Array | Uint16Array } };
  };
}
