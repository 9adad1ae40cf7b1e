import { realpath } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { type ExportContext, type ExportedFiles, exportCell } from "../../shared/export/exportCell.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { flatten, rootNodes } from "../../shared/models/flatten.ts";
import type { Model } from "../../shared/models/model.ts";
import { confine } from "../confine.ts";
import { onFile } from "../fileError.ts";
import { openGltf } from "../modelFiles.ts";
import { tracedArtReader } from "./tracedArt.ts";

export interface Exported extends ExportedFiles {
  /** The models and side files that went into it, by their paths in the project. Absent if one could not be read. */
  modelFiles?: string[];
}

export type CellExporter = (cell: Cell) => Promise<Exported>;

interface TracedModel {
  model: Model;
  paths: string[];
}

const readTraced = (
  folder: string,
  path: string,
  sideFiles: Map<string, Uint8Array<ArrayBuffer>>,
): Promise<TracedModel> =>
  onFile(path, "read", async () => {
    const real = await confine(folder, path);
    const { document, warnings, files } = await openGltf(real, { sideFiles });
    const home = relative(await realpath(folder), dirname(real));
    const paths = [path, ...[...files.keys()].map((name) => join(home, name))];
    return { model: flatten(rootNodes(document), warnings), paths };
  });

/** It keeps the last cell's models, which the next one is likely to share, and no more. */
export function cellExporter(folder: string, context: ExportContext): CellExporter {
  let last = new Map<string, TracedModel>();
  const readerForCell = tracedArtReader(folder);
  return async (cell) => {
    const art = readerForCell();
    const used = new Map<string, TracedModel>();
    const asked = new Set<string>();
    const sideFiles = new Map();
    const exported = await exportCell(
      cell,
      context,
      async (path) => {
        asked.add(path);
        const traced = used.get(path) ?? last.get(path) ?? (await readTraced(folder, path, sideFiles));
        used.set(path, traced);
        return traced.model;
      },
      art.read,
    );
    last = used;
    const paths = new Set([...[...used.values()].flatMap((traced) => traced.paths), ...art.paths]);
    return { ...exported, modelFiles: used.size === asked.size ? [...paths] : undefined };
  };
}
