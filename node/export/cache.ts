import { readFileSync, type Stats, statSync } from "node:fs";
import { join } from "node:path";
import { type ExportContext, isSpoiled } from "../../shared/export/exportCell.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { linkedCellIds, ownStyleIds } from "../../shared/format/links.ts";
import type { Problem } from "../../shared/format/problem.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { findStyle } from "../../shared/layout/builtIn.ts";
import { MODEL_LIMITS } from "../../shared/models/model.ts";
import { poleRecipeIds } from "../../shared/pipeline/site.ts";
import { findById } from "../../shared/util/ids.ts";
import { memoize } from "../../shared/util/memo.ts";
import { onDemand } from "../../shared/util/memoizeLast.ts";
import { digest, type Entry, readEntries, writeEntries } from "./cacheFile.ts";
import type { Exported } from "./cellExporter.ts";
import type { Folders } from "./target.ts";

function statOf(path: string): Stats | undefined {
  try {
    return statSync(path);
  } catch {
    return undefined;
  }
}

const stampOf = (info?: Stats): string => (info ? `${info.size} ${info.mtimeMs} ${info.ctimeMs}` : "missing");

/** By its bytes, since a copy, an archive or a build tool can give a changed file its old size and time. */
function digestOfFile(path: string): string {
  try {
    const info = statSync(path);
    return info.isFile() && info.size <= MODEL_LIMITS.bytes ? digest(readFileSync(path)) : "not a model";
  } catch {
    return "missing";
  }
}

const digestOfText = ({ path, text }: ProjectFile): string => digest(`${path}\n${text}`);
const digestOf = memoize((value: object): string => digest(JSON.stringify(value)));

const usesOf = (cell: Cell, { project }: ExportContext): Entry["uses"] => ({
  style: cell.style,
  otherStyles: ownStyleIds(cell),
  recipes: [
    ...new Set([
      ...cell.buildings.map(({ recipe }) => recipe),
      ...(cell.poleLines || cell.poles ? poleRecipeIds(project.styles, cell) : []),
    ]),
  ],
  poles: cell.streets.length > 0,
});

/** Remembers, for one export folder, what each cell's files were made from. */
export class ExportCache {
  private readonly folders: Folders;
  private readonly program: URL;
  private readonly byId: Map<string, Entry>;
  private readonly byText: Map<string | undefined, Entry>;
  /** The program's own bytes stand for its version, so a development build is not taken for the release. */
  private readonly version: string;
  private readonly openedAt = Date.now();
  private readonly modelDigest = onDemand((path: string) => digestOfFile(join(this.folders.folder, path)));

  static async open(folders: Folders, program: URL): Promise<ExportCache> {
    return new ExportCache(folders, program, await readEntries(folders, program));
  }

  private constructor(folders: Folders, program: URL, entries: Entry[]) {
    this.folders = folders;
    this.program = program;
    this.version = digest(readFileSync(program));
    this.byId = new Map(entries.map((entry) => [entry.id, entry]));
    this.byText = new Map(entries.map((entry) => [entry.text, entry]));
  }

  private inputsHashOf(uses: Entry["uses"], { project, options }: ExportContext): string {
    const style = findStyle(project.styles, uses.style);
    const recipes = [...uses.recipes, uses.poles ? style?.pole : undefined].map((id) => findById(project.recipes, id));
    const others = uses.otherStyles.map((id) => findStyle(project.styles, id));
    const parts = [style, ...others, ...recipes].map((part) => part && digestOf(part));
    const chosen = Object.entries(options).flatMap(([name, isOn]) => (isOn ? name : []));
    return digest([this.version, ...chosen.sort(), ...parts].join());
  }

  private stampsOf(names: string[], modelFiles: string[]): string {
    const exported = names.map((name) => stampOf(statOf(join(this.folders.out, name))));
    return digest([...exported, ...modelFiles.map(this.modelDigest)].join());
  }

  /** The cache entry for a cell's file whose text is unchanged, and which had no problem to report. */
  entryOfText(file: ProjectFile): Entry | undefined {
    return this.byText.get(digestOfText(file));
  }

  /** The cache entry for a cell whose parsed content is unchanged, even if its text differs. */
  entryOfCell(cell: Cell): Entry | undefined {
    const entry = this.byId.get(cell.id);
    return entry?.cell === digestOf(cell) ? entry : undefined;
  }

  /** Whether a cell's other inputs, and its exported files, are unchanged since the entry was recorded. */
  isCurrent({ id, uses, inputsHash, modelFiles, names, stamps }: Entry, context: ExportContext): boolean {
    const pole = findStyle(context.project.styles, uses.style)?.pole;
    if (isSpoiled({ id, recipes: uses.recipes, pole }, context)) return false;
    return inputsHash === this.inputsHashOf(uses, context) && stamps === this.stampsOf(names, modelFiles);
  }

  /** Call it once the files are written. */
  record(cell: Cell, { files, findings, modelFiles }: Exported, context: ExportContext): void {
    this.byId.delete(cell.id);
    // A run that ends in another cell follows that cell, so its own is always built again.
    if (linkedCellIds(cell).length > 0) return;
    // If a model lacks a file, such as a texture, the cache could not notice that file appearing.
    if (!files || !modelFiles || findings.some(({ rule }) => rule === "model")) return;
    // If a model was saved during the export, it is not known which version was read.
    if (modelFiles.some((path) => (statOf(join(this.folders.folder, path))?.ctimeMs ?? Infinity) >= this.openedAt))
      return;
    const { id, cables, wires } = files;
    const names = [...files.contents.keys()];
    const uses = usesOf(cell, context);
    this.byId.set(id, {
      id,
      cables,
      wires,
      warnings: findings.map((finding) => ({ ...finding, severity: "warning" })),
      cell: digestOf(cell),
      uses,
      inputsHash: this.inputsHashOf(uses, context),
      modelFiles,
      names,
      stamps: this.stampsOf(names, modelFiles),
    });
  }

  /** Lets the next export skip parsing this file, if the cell's entry was made from what it holds. */
  recordText(cell: Cell, file: ProjectFile): void {
    const entry = this.entryOfCell(cell);
    if (entry?.warnings.length === 0) entry.text = digestOfText(file);
  }

  /** Keeps the entries of these cells only. Gives a warning if it cannot. */
  save(ids: readonly string[]): Promise<Problem[]> {
    const entries = ids.flatMap((id) => this.byId.get(id) ?? []);
    return writeEntries(this.folders, this.program, entries);
  }
}
