import type { CellOptions, ExportContext } from "../../shared/export/exportCell.ts";
import type { Cell } from "../../shared/format/cell.ts";
import { linkedCellIds } from "../../shared/format/links.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { type LoadedProject, readProject } from "../../shared/format/readProject.ts";
import type { ProjectFolder } from "../../shared/ipc/project.ts";
import { projectFindings } from "../../shared/problems/findProblems.ts";
import { compareText, fileNameKey } from "../../shared/util/ids.ts";
import { findGodotGame } from "../godotGame.ts";
import { ExportCache } from "./cache.ts";
import type { Entry } from "./cacheFile.ts";
import type { Folders } from "./target.ts";

export interface ExportRequest {
  out: string;
  /** The ids of the cells to export; all of them if absent. */
  cells?: readonly string[];
  options: CellOptions;
  useCache: boolean;
  /** The file that this code was started from. It must be one that a `Pool` can run. */
  program: URL;
}

export interface ExportPlan {
  folders: Folders;
  program: URL;
  /** The sorted ids of every readable cell, whether or not it was asked for. */
  ids: string[];
  /** The project, less the cells that did not need parsing. */
  loaded: LoadedProject;
  context: ExportContext;
  /** The cells that were asked for, split into those whose files are up to date and those that need exporting. */
  current: Entry[];
  stale: Cell[];
  cache?: ExportCache;
}

const FEW_CELLS = 8;
const FEW_BUILDINGS = 200;

/** Whether these cells would be done before threads had warmed up. So little work is not worth caching either. */
export const isLittleWork = (cells: readonly Cell[]): boolean =>
  cells.length <= FEW_CELLS && cells.reduce((sum, { buildings }) => sum + buildings.length, 0) <= FEW_BUILDINGS;

/** Works out what an export has to do, and writes nothing. Parsing would take most of that time, so it parses little. */
export async function planExport(
  { folder, files, unreadable }: ProjectFolder,
  { out, cells, options: asked, useCache, program }: ExportRequest,
): Promise<ExportPlan> {
  const folders = { folder, out };
  const options = { ...asked, godot3: asked.godot3 || (await findGodotGame(out))?.version === 3 };
  const cache = useCache ? await ExportCache.open(folders, program) : undefined;
  const isWanted = ({ id }: { id: string }): boolean => cells?.includes(id) ?? true;
  const unparsed = new Map<ProjectFile, Entry>();
  for (const file of files) {
    const entry = cache?.entryOfText(file);
    if (entry) unparsed.set(file, entry);
  }

  function parseTheRest(): Pick<ExportPlan, "loaded" | "context" | "ids"> {
    const rest = files.filter((file) => !unparsed.has(file));
    const loaded = readProject(rest, unreadable);
    const { cells: parsed, ...project } = loaded.project;
    const linked = new Set(parsed.flatMap(linkedCellIds));
    const neighbours = parsed.filter(({ id }) => linked.has(id));
    const context = { project, neighbours, broken: loaded.broken, outside: projectFindings(loaded.project), options };
    return { loaded, context, ids: [...parsed, ...unparsed.values()].map(({ id }) => id).sort(compareText) };
  }
  const first = parseTheRest();
  // Cells whose ids clash are found out only by being read together.
  const hasClash = new Set(first.ids.map(fileNameKey)).size < first.ids.length;
  const linked = new Set(first.loaded.project.cells.flatMap(linkedCellIds));
  const needed = [...unparsed].filter(
    ([, entry]) => hasClash || linked.has(entry.id) || (isWanted(entry) && !cache?.isCurrent(entry, first.context)),
  );
  for (const [file] of needed) unparsed.delete(file);
  const { loaded, context, ids } = needed.length > 0 ? parseTheRest() : first;

  const current = [...unparsed.values()].filter(isWanted);
  const stale: Cell[] = [];
  for (const cell of loaded.project.cells.filter(isWanted)) {
    const entry = cache?.entryOfCell(cell);
    if (entry && cache?.isCurrent(entry, context)) current.push(entry);
    else stale.push(cell);
  }
  const isSmallProject = unparsed.size + current.length === 0 && isLittleWork(loaded.project.cells);
  return { folders, program, ids, loaded, context, current, stale, cache: isSmallProject ? undefined : cache };
}
