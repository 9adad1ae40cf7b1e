import type { BufferGeometry, Object3D } from "three";
import { z } from "zod";
import { wireNodeNames } from "../../shared/export/nodeNames.ts";
import { cellSchema } from "../../shared/format/cell.ts";
import { explain } from "../../shared/format/explain.ts";
import { listWithIds } from "../../shared/format/fields.ts";
import { isError, type Step } from "../../shared/format/problem.ts";
import type { Project } from "../../shared/format/project.ts";
import type { Recipe } from "../../shared/format/recipe.ts";
import { recipeSchema } from "../../shared/format/recipe.ts";
import { styleSchema, wiringSchema } from "../../shared/format/style.ts";
import { FIRST_VERSION, NEWEST_VERSION } from "../../shared/format/versions.ts";
import { withoutDormant } from "../../shared/format/versionUses.ts";
import { liveCableSteps } from "../../shared/live/liveCables.ts";
import { glowLightsOf } from "../../shared/mesh/glows.ts";
import { wireMesh } from "../../shared/mesh/wireMesh.ts";
import type { Meshes } from "../../shared/obstacles/triangles.ts";
import { steppedCellBuilder } from "../../shared/pipeline/builtCell.ts";
import { siteBuilder } from "../../shared/pipeline/site.ts";
import { cellFindings, projectFindings } from "../../shared/problems/findProblems.ts";
import { lackingMeshFindings } from "../../shared/problems/modelFindings.ts";
import { wireUniforms } from "../../shared/shader/uniforms.ts";
import { sortedById } from "../../shared/util/ids.ts";
import { mapped, oneByOne, type Steps } from "../../shared/util/steps.ts";
import type { CellSource, StringingOptions } from "./api/api.ts";
import { describedArt } from "./art/describedArt.ts";
import { toGeometry } from "./drawing/geometry.ts";
import { LiveCell } from "./LiveCell.ts";
import { describeObjects } from "./live/describeObjects.ts";
import { kitsOf } from "./live/kits.ts";

const sourceSchema = z.object({
  cell: cellSchema,
  recipes: listWithIds(recipeSchema),
  styles: listWithIds(styleSchema).default([]),
});

/** For recipes that have been checked one by one. */
const restSchema = sourceSchema.extend({ recipes: listWithIds(z.custom<Recipe>()) });

/** Each step of a layout also goes over the buildings before it, so a large cell takes more at a time. */
const BUILDINGS_A_STEP = 2;
const MOST_LAYOUT_STEPS = 100;

type Faults = { path: Step[]; message: string }[];

function listOf(faults: Faults): string {
  const place = (path: Step[]): string => path.map((step) => (typeof step === "object" ? step.id : step)).join(".");
  return faults.map(({ path, message }) => `${place(path)}: ${message}`).join("\n");
}

function refuse(faults: Faults): never {
  throw new Error(`The cell cannot be strung.\n${listOf(faults)}`);
}

function* parsedAs(version: number, source: CellSource): Steps<ReturnType<typeof sourceSchema.safeParse>> {
  const versioned = (schema: z.ZodType, entry: object): object => withoutDormant(schema, { version, ...entry });
  const cell = versioned(cellSchema, source.cell);
  yield 0;
  const { styles } = versioned(wiringSchema, { styles: source.styles }) as Pick<CellSource, "styles">;
  yield 0;
  const recipes = source.recipes && (yield* mapped(source.recipes, 1, (recipe) => versioned(recipeSchema, recipe)));
  const parsed = yield* mapped(recipes ?? [], 1, (recipe) => recipeSchema.safeParse(recipe).data);
  // Only the whole schema gives a fault its whole path.
  if (!recipes || parsed.includes(undefined))
    return sourceSchema.safeParse({ cell, recipes, styles }, { reportInput: true });
  return restSchema.safeParse({ cell, recipes: parsed, styles }, { reportInput: true });
}

/** With no triangles to read, an imported model collides by the boxes that were fitted to it. */
function withoutSurfaces(recipe: Recipe): Recipe {
  const parts = recipe.parts.map(({ surface, ...part }) => {
    const hasBoxes = surface && recipe.parts.some(({ follows, collides }) => collides && follows === part.id);
    return hasBoxes && part.shape === "model" ? { ...part, collides: false } : part;
  });
  return { ...recipe, parts };
}

function* projectOf(source: CellSource, meshes: Meshes | undefined): Steps<Project> {
  const newest = yield* parsedAs(NEWEST_VERSION, source);
  // A game's objects may have keys of their own, whose names a later version has since taken.
  const data = newest.data ?? (yield* parsedAs(FIRST_VERSION, source)).data;
  const faults = newest.error?.issues.map((issue) => explain(issue)) ?? [];
  if (!data) refuse(faults);
  if (faults.length > 0) console.warn(`Spanwright: keys of version 2 are left out.\n${listOf(faults)}`);
  const recipes = meshes || data.cell.source?.level ? data.recipes : data.recipes.map(withoutSurfaces);
  return { name: "", cells: [data.cell], recipes: sortedById(recipes), styles: data.styles };
}

/** A builder keeps the buildings that it has placed, so a cell that grows is laid out a few at a time. */
function* builderWithLayout(project: Project): Steps<ReturnType<typeof steppedCellBuilder>> {
  const siteOf = siteBuilder();
  const [cell] = project.cells;
  const bare = { ...cell, streets: [], wires: [], poleLines: undefined, runs: undefined };
  const batch = Math.max(BUILDINGS_A_STEP, Math.ceil(cell.buildings.length / MOST_LAYOUT_STEPS));
  for (let count = batch; count < cell.buildings.length; count += batch) {
    siteOf(project, { ...bare, buildings: cell.buildings.slice(0, count) });
    yield 0;
  }
  return steppedCellBuilder(siteOf);
}

/** `meshes` are the triangles of the recipes' models, for a cell that is strung against them. */
export function* strungCellSteps(source: CellSource, meshes?: Meshes): Steps<LiveCell> {
  const project = { ...(yield* projectOf(source, meshes)), meshes };
  yield 0;
  const building = (yield* builderWithLayout(project))(project, project.cells[0]);
  yield 0;
  const built = yield* building;
  yield 0;
  // This cell's id never names a file.
  const used = new Set(built.layout.buildings.map(({ resolved }) => resolved.recipe));
  const checks = [
    () => lackingMeshFindings(used, meshes),
    () => projectFindings({ ...project, cells: [] }),
    () => cellFindings(built, project),
  ];
  const errors = (yield* mapped(checks, 1, (check) => check())).flat().filter(isError);
  if (errors.length > 0) refuse(errors.map(({ file, path, message }) => ({ path: [file, ...path], message })));

  const { state } = built.cell;
  const cables = yield* liveCableSteps(built);
  yield* oneByOne(cables.cables, (cable) => cable.shapeIn(state));
  const kits = yield* kitsOf(cables.styles);
  yield 1;
  const { origin } = built.layout;
  const nodes = wireNodeNames(built.wires);
  const uniforms = wireUniforms({ pulse: true });
  const wires = built.wires.map(({ wire }, index) => ({ id: wire.id, node: nodes[index], on: wire.pulse, uniforms }));
  const wire = (node: string): BufferGeometry => toGeometry(wireMesh(built.wires[nodes.indexOf(node)], origin));
  const glows = glowLightsOf.bind(undefined, built.stringing.cables, built.style);
  return yield* new LiveCell({
    facts: { state, origin, wires, glows },
    source: cables,
    kits,
    wire,
    art: describedArt(built),
  }).readySteps();
}

export function* strungObjectSteps(root: Object3D, options: StringingOptions): Steps<LiveCell> {
  const { source, meshes } = yield* describeObjects(root, options);
  const cell = yield* strungCellSteps(source, meshes);
  root.add(cell);
  return cell;
}
