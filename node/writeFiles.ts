import { mkdir } from "node:fs/promises";
import { dirname, join } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { confine } from "./confine.ts";
import { onFile } from "./fileError.ts";

/** Replaces a file in one step, so that a crash or a reader never meets half of it. */
export function writeInside(folder: string, path: string, content: Uint8Array | string): Promise<void> {
  return onFile(join(folder, path), "written", async () => {
    await mkdir(folder, { recursive: true });
    const real = await confine(folder, path);
    await mkdir(dirname(real), { recursive: true });
    await writeFileAtomic(
      real,
      typeof content === "string" ? content : Buffer.from(content.buffer, content.byteOffset, content.length),
    );
  });
}
