import type { ArtReader } from "../../shared/export/cellArt.ts";
import { readProjectArt } from "../artFiles.ts";

/**
 * Gives a function that makes the reader for the next cell, which lists the files that it has read. It keeps the last
 * cell's art, which the next one is likely to share, and no more.
 */
export function tracedArtReader(folder: string): () => { read: ArtReader; paths: string[] } {
  let used = new Map<string, ReturnType<typeof readProjectArt>>();
  return () => {
    const [last, own] = [used, new Map() as typeof used];
    used = own;
    const paths: string[] = [];
    async function read(path: string): ReturnType<ArtReader> {
      const reading = last.get(path) ?? readProjectArt(folder, path);
      own.set(path, reading);
      const found = await reading;
      paths.push(...found.paths);
      return found.art;
    }
    return { read, paths };
  };
}
