import { z } from "zod";
import { skinOf } from "../../shared/art/skin.ts";
import { artOfProject, artPathsOf } from "../../shared/art/uses.ts";
import { wireNodeNames } from "../../shared/export/nodeNames.ts";
import { cellSchema } from "../../shared/format/cell.ts";
import { explain } from "../../shared/format/explain.ts";
import { listWithIds } from "../../shared/format/fields.ts";
import { isError, type Step } from "../../shared/format/problem.ts";
import type { Project } from "../../shared/format/project.ts";
import { recipeSchema } from "../../shared/format/recipe.ts";
import { styleSchema } from "../../shared/format/style.ts";
import { NEWEST_VERSION } from "../../shared/format/versions.ts";
import { withoutDormant } from "../../shared/format/versionUses.ts";
import { wireMesh } from "../../shared/mesh/wireMesh.ts";
import { buildCell } from "../../shared/pipeline/builtCell.ts";
import { cellFindings, projectFindings } from "../../shared/problems/findProblems.ts";
import { lackingMeshFindings } from "../../shared/problems/modelFindings.ts";
import { styleUniforms, wireUniforms } from "../../shared/shader/uniforms.ts";
import { sortedById } from "../../shared/util/ids.ts";
import type { CellSource } from "./api/api.ts";
import { toGeometry } from "./drawing/geometry.ts";
import { ExportedCell } from "./ExportedCell.ts";

const sourceSchema = z.object({
  cell: cellSchema,
  recipes: listWithIds(recipeSchema),
  styles: listWithIds(styleSchema).default([]),
});

const NO_FILES = new Map<string, never>();

function refuse(faults: { path: Step[]; message: string }[]): never {
  const place = (path: Step[]): string => path.map((step) => (typeof step === "object" ? step.id : step)).join(".");
  const lines = faults.map(({ path, message }) => `${place(path)}: ${message}`);
  throw new Error(`The cell cannot be strung.\n${lines.join("\n")}`);
}

function projectOf({ cell, recipes, styles }: CellSource): Project {
  const versioned = (schema: z.ZodType, entry: object): object =>
    withoutDormant(schema, { version: NEWEST_VERSION, ...entry });
  const given = {
    cell: versioned(cellSchema, cell),
    recipes: recipes?.map((recipe) => versioned(recipeSchema, recipe)),
    styles,
  };
  const { data, error } = sourceSchema.safeParse(given, { reportInput: true });
  if (!data) refuse(error.issues.map((issue) => explain(issue)));
  return { name: "", cells: [data.cell], recipes: sortedById(data.recipes), styles: data.styles };
}

/** Each state is meshed when it is first shown. */
export function strungCell(source: CellSource): ExportedCell {
  const project = projectOf(source);
  const built = buildCell(project, project.cells[0]);
  // This cell's id never names a file.
  const used = new Set(built.layout.buildings.map(({ resolved }) => resolved.recipe));
  const errors = [
    ...lackingMeshFindings(used),
    ...projectFindings({ ...project, cells: [] }),
    ...cellFindings(built, project),
  ].filter(isError);
  if (errors.length > 0) refuse(errors.map(({ file, path, message }) => ({ path: [file, ...path], message })));

  const leftOut = artPathsOf(artOfProject({ styles: [built.style], cells: [built.cell] }));
  if (leftOut.length > 0) console.warn(`Spanwright: only an exported cell has ${leftOut.join(", ")}.`);
  const skin = skinOf(built.style, NO_FILES);
  const { origin } = built.layout;
  const nodes = wireNodeNames(built.wires);
  const uniforms = wireUniforms({ pulse: true });
  const wires = built.wires.map(({ wire }, index) => ({ id: wire.id, node: nodes[index], on: wire.pulse, uniforms }));
  return new ExportedCell(
    { state: built.cell.state, origin, uniforms: styleUniforms(built.style), wires },
    {
      cables: (state) => toGeometry(built.mesh(state)),
      wire: (node) => toGeometry(wireMesh(built.wires[nodes.indexOf(node)], origin)),
      liveEnds: built.liveEnds,
      art: (state) => ({ library: NO_FILES, origin, instances: [], skin, chains: built.mesh(state).art?.chains }),
    },
  );
}
