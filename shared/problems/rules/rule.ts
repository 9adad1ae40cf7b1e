import type { Finding } from "../../format/problem.ts";
import type { Project } from "../../format/project.ts";
import type { BuiltCell } from "../../pipeline/builtCell.ts";
import type { RecipesAndStyles } from "../../pipeline/site.ts";

/** A finding whose file and rule the caller fills in. */
export type Remark = Omit<Finding, "file">;

export type ProjectRule = (project: Project) => Finding[];
export type CellRule = (built: BuiltCell, source: RecipesAndStyles) => Remark[];
