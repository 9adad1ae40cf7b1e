import type { State } from "../format/cell.ts";
import type { Budget, Project } from "../format/project.ts";
import { triangleCount } from "../mesh/meshBuilder.ts";
import type { BuiltCell } from "./builtCell.ts";
import { lightsOf } from "./drawing.ts";

export type Cost = keyof Budget;

/** A street of twelve houses at full mess fits in these, whatever its style. */
export const DEFAULT_BUDGET: Required<Budget> = {
  cables: 500,
  fixings: 800,
  triangles: 150_000,
  models: 2_000,
  modelTriangles: 1_000_000,
  lights: 2,
  stringingMs: 100,
};

export const COSTS = Object.keys(DEFAULT_BUDGET) as Cost[];

export const limitOf = ({ budget }: Pick<Project, "budget">, cost: Cost): number =>
  budget?.[cost] ?? DEFAULT_BUDGET[cost];

/** Counts every cost except the stringing time, which depends on the machine, and the models, which depend on their files. */
export function countCosts(
  built: BuiltCell,
  state: State,
): Required<Omit<Budget, "stringingMs" | "models" | "modelTriangles">> {
  return {
    cables: built.stringing.count,
    fixings: built.layout.fixingCount,
    triangles: built.tiles(state).reduce((sum, { mesh }) => sum + triangleCount(mesh), 0),
    lights: lightsOf(built.tiles(state)).length,
  };
}
