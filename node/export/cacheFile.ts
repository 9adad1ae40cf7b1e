import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { basename, resolve } from "node:path";
import { z } from "zod";
import { CACHE_FOLDER } from "../../shared/export/report.ts";
import type { Problem } from "../../shared/format/problem.ts";
import type { FileKey } from "../../shared/format/project.ts";
import { confine } from "../confine.ts";
import { causeOf } from "../fileError.ts";
import { writeIfChanged } from "../writeChanged.ts";
import type { Folders } from "./target.ts";

export const digest = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 32);

const warningSchema = z.looseObject({
  severity: z.literal("warning"),
  rule: z.string(),
  file: z.custom<FileKey>((key) => typeof key === "string"),
  path: z.array(z.union([z.string(), z.number(), z.object({ id: z.string() })])),
  message: z.string(),
});

const entrySchema = z.object({
  id: z.string(),
  cables: z.number(),
  wires: z.number(),
  warnings: z.array(warningSchema),
  /** A digest of the cell's path and text. Absent if there is something to report in it, for which it must be parsed. */
  text: z.string().optional(),
  /** A digest of the cell as parsed. */
  cell: z.string(),
  uses: z.object({
    style: z.string(),
    otherStyles: z.array(z.string()),
    recipes: z.array(z.string()),
    poles: z.boolean(),
  }),
  /** A digest of what `uses` names, the options and the program. */
  inputsHash: z.string(),
  modelFiles: z.array(z.string()),
  /** Of the exported files. */
  names: z.array(z.string()),
  /** A digest of the bytes of `modelFiles`, and of the sizes and times of the exported files. */
  stamps: z.string(),
});

/** What one cell's files were made from. */
export type Entry = z.infer<typeof entrySchema>;

/** The editor and the command line are different programs, so each keeps its own record, whatever its version. */
const pathFor = (out: string, program: URL): string =>
  `${CACHE_FOLDER}/${digest(resolve(out))}-${basename(program.pathname).split(".")[0]}.json`;

/** A missing or damaged cache file reads as empty, so every cell is exported again. */
export const readEntries = ({ folder, out }: Folders, program: URL): Promise<Entry[]> =>
  confine(folder, pathFor(out, program))
    .then((real) => readFile(real, "utf8"))
    .then((text) => z.array(entrySchema).parse(JSON.parse(text)))
    .catch(() => []);

export async function writeEntries({ folder, out }: Folders, program: URL, entries: Entry[]): Promise<Problem[]> {
  try {
    await writeIfChanged(folder, `${CACHE_FOLDER}/.gitignore`, "*\n");
    await writeIfChanged(folder, pathFor(out, program), JSON.stringify(entries));
    return [];
  } catch (error) {
    // A project that cannot be written to can still be exported.
    return [
      {
        severity: "warning",
        file: CACHE_FOLDER,
        message: `the next export will do this work again: ${causeOf(error)}`,
      },
    ];
  }
}
