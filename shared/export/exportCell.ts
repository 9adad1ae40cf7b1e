import { BufferUtils } from "@gltf-transform/core";
import type { Cell } from "../format/cell.ts";
import { type Finding, isError } from "../format/problem.ts";
import { type Project, WIRING_PATH } from "../format/project.ts";
import type { Model } from "../models/model.ts";
import { meshesOfModels, trianglesOfModel } from "../models/modelTriangles.ts";
import { type BuiltCell, buildCell } from "../pipeline/builtCell.ts";
import { meshPathsOfCell, neighboursOf } from "../pipeline/site.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { lackingMeshFindings } from "../problems/modelFindings.ts";
import { findById } from "../util/ids.ts";
import type { Models } from "./buildingNodes.ts";
import { type ArtReader, type CellArt, hasArtNodes, readCellArt } from "./cellArt.ts";
import { cellGlb, type GlbOptions, hasScenery } from "./cellGlb.ts";
import { cellJson, type ExportOptions } from "./cellJson.ts";
import { chosenBuildings } from "./chosenBuildings.ts";
import { godot3Findings } from "./exportVersion.ts";
import { propNodes } from "./harbourJson.ts";
import { liveTexts } from "./liveFiles.ts";
import { readModels } from "./readModels.ts";
import type { ExportedCell } from "./report.ts";

export interface CellOptions extends ExportOptions, GlbOptions {
  /** The files are for a Godot 3 game. */
  godot3?: boolean;
}

/** What the cells of one export have in common. It is plain data, so it can be sent to another thread. */
export interface ExportContext {
  project: Omit<Project, "cells">;
  /** The cells that others' runs end in. */
  neighbours?: readonly Cell[];
  /** Paths of the files that could not be read. */
  broken: readonly string[];
  /** What is wrong outside the cells. */
  outside: readonly Finding[];
  options: CellOptions;
}

export interface CellFiles extends ExportedCell {
  /** By file name, in the order in which to write them. */
  contents: Map<string, Uint8Array<ArrayBuffer>>;
}

export interface ExportedFiles {
  /** Absent if an error keeps it from being exported. */
  files?: CellFiles;
  findings: Finding[];
}

/** Whether an error outside a cell's own rules would make its export wrong. */
export function isSpoiled(
  { id, recipes, pole }: { id: string; recipes: readonly string[]; pole?: string },
  { project, broken, outside }: ExportContext,
): boolean {
  const files = new Set([`cell/${id}`, ...recipes.map((recipe) => `recipe/${recipe}`)]);
  // An unreadable wiring.json might replace any style, and an unreadable recipe might be the style's pole.
  const mayLackPole = pole !== undefined && !findById(project.recipes, pole);
  const unreadable = (path: string): boolean => path === WIRING_PATH || (mayLackPole && path.startsWith("recipes/"));
  return broken.some(unreadable) || outside.some((finding) => isError(finding) && files.has(finding.file));
}

async function contentsOf(
  built: BuiltCell,
  options: CellOptions,
  models: Models,
  art?: CellArt,
): Promise<CellFiles["contents"]> {
  const { id } = built.cell;
  const model = options.live
    ? hasScenery(built, options) || (art && hasArtNodes(art))
      ? `${id}.live.glb`
      : undefined
    : `${id}.glb`;
  const texts = options.live ? liveTexts(built, model, art) : [[`${id}.cell.json`, cellJson(built, options, art)]];
  const contents: CellFiles["contents"] = new Map(model ? [[model, await cellGlb(built, options, models, art)]] : []);
  for (const [name, text] of texts) contents.set(name, BufferUtils.encodeText(text) as Uint8Array<ArrayBuffer>);
  return contents;
}

/** `readModel` gives a model that a recipe names, or throws a message that names the file and the cause. */
export async function exportCell(
  cell: Cell,
  context: ExportContext,
  readModel: (path: string) => Promise<Model>,
  readArt: ArtReader,
): Promise<ExportedFiles> {
  const { id } = cell;
  const { options } = context;
  const meshes = await meshesOfModels(
    meshPathsOfCell({ ...context.project, cells: context.neighbours }, cell),
    (path) => readModel(path).then(trianglesOfModel),
  );
  const project = { ...context.project, cells: [cell, ...neighboursOf({ cells: context.neighbours }, cell)], meshes };
  const built = buildCell(project, cell);
  const lacking = lackingMeshFindings(new Set(built.layout.buildings.map(({ resolved }) => resolved.recipe)), meshes);
  if (lacking.length > 0) return { findings: lacking };
  const findings = [
    ...cellFindings(built, project),
    ...(options.godot3 && !options.plain ? godot3Findings(built) : []),
  ];
  const recipes = built.layout.buildings.map(({ resolved }) => resolved.recipe.id);
  if (findings.some(isError) || isSpoiled({ id, recipes, pole: built.style.pole }, context)) return { findings };

  const chosen = new Set(chosenBuildings(built, options));
  const shown = built.layout.buildings.filter((building) => chosen.has(building) || propNodes(built).has(building.id));
  const { models, findings: leftOut } = await readModels(shown, readModel);
  const { art, findings: ofArt } = await readCellArt(built, readArt);
  const contents = await contentsOf(built, options, models, art);
  return {
    files: { id, contents, cables: built.stringing.cables.length, wires: built.wires.length },
    findings: [...findings, ...leftOut, ...ofArt],
  };
}
