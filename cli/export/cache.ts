import { createHash } from "node:crypto";
import { readdirSync, readFileSync, statSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { dirname, join, resolve } from "node:path";
import { z } from "zod";
import { confine } from "../../electron/files/confine.ts";
import { findGodotGame } from "../../electron/files/godotGame.ts";
import { writeIfChanged } from "../../electron/files/writeChanged.ts";
import type { CellJob, CellOutcome } from "../../shared/export/exportProject.ts";
import { modelOf, type Recipe } from "../../shared/format/recipe.ts";
import { findStyle } from "../../shared/level/builtIn.ts";
import { memoize } from "../../shared/level/memo.ts";
import { isError } from "../../shared/problems/problem.ts";
import type { Folders } from "./workers.ts";

const CACHE = ".spanwright/cache";

const entrySchema = z.object({ inputs: z.string(), outputs: z.string(), cables: z.number(), wires: z.number() });
const entriesSchema = z.array(z.tuple([z.string(), entrySchema]));

const digest = (content: string | Uint8Array): string =>
  createHash("sha256").update(content).digest("hex").slice(0, 32);

function stampOf(path: string): string {
  const info = statSync(path, { throwIfNoEntry: false });
  return info ? `${info.size} ${info.mtimeMs}` : "missing";
}

/** A model's side files lie in its folder. */
function stampsBeside(model: string): string[] {
  try {
    const folder = dirname(model);
    return readdirSync(folder, { recursive: true, encoding: "utf8" })
      .sort()
      .map((name) => `${name} ${stampOf(join(folder, name))}`);
  } catch {
    return [];
  }
}

export interface ExportCache {
  /** Wraps a way of exporting a cell, so that it is skipped while the cell's files are known to be current. */
  around(run: (job: CellJob) => Promise<CellOutcome>): (job: CellJob) => Promise<CellOutcome>;
  save(): Promise<void>;
}

/** Remembers, for one export folder, what each cell's files were made from. Losing it costs only time. */
export async function openCache({ folder, out }: Folders): Promise<ExportCache> {
  const path = `${CACHE}/${digest(resolve(out))}.json`;
  const entries = await confine(folder, path)
    .then((real) => readFile(real, "utf8"))
    .then((text) => new Map(entriesSchema.parse(JSON.parse(text))))
    .catch(() => new Map<string, z.infer<typeof entrySchema>>());
  // The program's own bytes stand for its version, so a development build is not taken for the release.
  const setting = [digest(readFileSync(new URL(import.meta.url))), (await findGodotGame(out))?.version];
  const recipeDigest = memoize((recipe: Recipe) => {
    const models = recipe.parts.flatMap((part) => modelOf(part) ?? []);
    return digest(JSON.stringify([recipe, models.map((model) => stampsBeside(join(folder, model)))]));
  });

  function inputsOf({ cell, loaded: { project }, request: { cells: _, ...options } }: CellJob): string {
    const style = findStyle(project.styles, cell.style);
    const used = new Set([style?.pole, ...cell.buildings.map(({ recipe }) => recipe)]);
    const recipes = project.recipes.filter(({ id }) => used.has(id)).map(recipeDigest);
    return digest(JSON.stringify([setting, options, cell, style, recipes]));
  }
  const outputsOf = (id: string): string =>
    [".glb", ".cell.json"].map((ending) => stampOf(join(out, id + ending))).join();

  return {
    around: (run) => async (job) => {
      const { id } = job.cell;
      // What is broken elsewhere may spoil this cell, and a cell's own problems must be reported every time.
      const isSound = job.loaded.broken.every((file) => file.startsWith("cells/")) && !job.outside.some(isError);
      const [inputs, known] = [inputsOf(job), entries.get(id)];
      if (isSound && known?.inputs === inputs && known.outputs === outputsOf(id)) {
        return { exported: { id, cables: known.cables, wires: known.wires }, problems: [] };
      }
      entries.delete(id);
      const outcome = await run(job);
      if (outcome.exported && outcome.problems.length === 0) {
        entries.set(id, {
          inputs,
          outputs: outputsOf(id),
          cables: outcome.exported.cables,
          wires: outcome.exported.wires,
        });
      }
      return outcome;
    },
    async save() {
      try {
        await writeIfChanged(folder, `${CACHE}/.gitignore`, "*\n");
        await writeIfChanged(folder, path, JSON.stringify([...entries]));
      } catch {
        // A project that cannot be written to can still be exported.
      }
    },
  };
}
