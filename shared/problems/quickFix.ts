import { changeBuilding, overrideParameter } from "../edits/buildings.ts";
import { removeChoice } from "../edits/cables.ts";
import { assign, type Edit, editBuilding, editCell, editProject, editRecipe } from "../edits/edit.ts";
import { changeCell } from "../edits/project.ts";
import { raiseVersion } from "../edits/raiseVersion.ts";
import { relinkToNearest } from "../edits/relink.ts";
import type { Finding } from "../format/problem.ts";
import type { Project } from "../format/project.ts";
import { clamp } from "../geometry/vector.ts";
import { allStyles, BUILT_IN_STYLES } from "../layout/builtIn.ts";
import { findById, removeById } from "../util/ids.ts";
import { nearestMatch } from "../util/nearest.ts";
import { dressingFix } from "./dressingFixes.ts";

export interface QuickFix {
  label: string;
  edit: Edit;
}

/** A finding's place, taken apart: the cell or recipe, the ids along its path, and its last step. */
interface Culprit {
  project: Project;
  owner: string;
  ids: string[];
  last: string;
}

const buildingOf = ({ project, owner, ids }: Culprit) =>
  findById(findById(project.cells, owner)?.buildings ?? [], ids[0]);

const dropChoice = ({ owner, ids }: Culprit): QuickFix => ({
  label: "Remove the choice",
  edit: removeChoice(owner, ids[0]),
});

const dropParameter = ({ owner, ids, last }: Culprit): QuickFix => ({
  label: "Remove the value",
  edit: overrideParameter(owner, ids[0], last, undefined),
});

const FIXES: Record<string, (culprit: Culprit) => QuickFix | undefined> = {
  missingStyle({ project, owner }) {
    const ids = allStyles(project.styles).map(({ id }) => id);
    const style = nearestMatch(findById(project.cells, owner)?.style ?? "", ids) ?? BUILT_IN_STYLES[0].id;
    return { label: `Use ${style}`, edit: changeCell(owner, { style }) };
  },
  missingRecipe(culprit) {
    const { project, owner, ids } = culprit;
    const recipe = nearestMatch(
      buildingOf(culprit)?.recipe ?? "",
      project.recipes.map(({ id }) => id),
    );
    if (recipe)
      return { label: `Use ${recipe}`, edit: editBuilding(owner, ids[0], (building) => assign(building, { recipe })) };
    return { label: "Delete the building", edit: editCell(owner, ({ buildings }) => removeById(buildings, ids[0])) };
  },
  missingPole: ({ ids }) => ({
    label: "Use the built-in pole",
    edit: editProject(({ styles }) => assign(findById(styles, ids[0]), { pole: undefined })),
  }),
  ownFixing: ({ owner, ids }) => ({
    label: "Delete the fixing",
    edit: editBuilding(owner, ids[0], ({ fixings = [] }) => removeById(fixings, ids[1])),
  }),
  buriedFixing: ({ owner, ids }) => ({
    label: "Delete the fixing",
    edit: editRecipe(owner, ({ parts }) => removeById(findById(parts, ids[0])?.fixings ?? [], ids[1])),
  }),
  parameterValue: ({ owner, ids }) => ({
    label: "Use the recipe’s values",
    edit: editBuilding(owner, ids[0], (building) => assign(building, { parameters: undefined })),
  }),
  parameterRange(culprit) {
    const { project, owner, ids, last } = culprit;
    const building = buildingOf(culprit);
    const { min = -Infinity, max = Infinity } =
      findById(findById(project.recipes, building?.recipe)?.parameters ?? [], last) ?? {};
    const value = clamp(building?.parameters?.[last] ?? 0, min, max);
    return {
      label: `Set it to ${value}`,
      edit: overrideParameter(owner, ids[0], last, value),
    };
  },
  unknownParameter: dropParameter,
  unknownOff: ({ owner, ids, last }) => ({
    label: "Remove the entry",
    edit: editBuilding(owner, ids[0], ({ off }) => off?.splice(Number(last), 1)),
  }),
  holder: ({ owner, ids }) => ({ label: "Detach it", edit: changeBuilding(owner, ids[0], { on: undefined }) }),
  orphanChoice: dropChoice,
  unmatched({ project, owner, ids }) {
    const cell = findById(project.cells, owner);
    const edit = cell && relinkToNearest(project, cell, ids[0].split("/")[0]);
    return edit && { label: "Relink to the nearest fixings", edit };
  },
  repeatedChoice: dropChoice,
  coincidentCable: dropChoice,
  failingPin: (culprit) => ({ ...dropChoice(culprit), label: "Unpin it" }),
};

export const idsAlong = ({ path }: Pick<Finding, "path">): string[] =>
  path.flatMap((step) => (typeof step === "object" ? [step.id] : []));

/** The cell or recipe that a finding is in. */
export const ownerOf = ({ file }: Finding): string => file.slice(file.indexOf("/") + 1);

/** The edit that most likely puts a finding right, where there is one. */
export function quickFix(finding: Finding, project: Project): QuickFix | undefined {
  if (finding.dormantKeys) return { label: "Raise the version", edit: raiseVersion(finding.file, finding.dormantKeys) };
  if (!(finding.rule in FIXES)) return dressingFix(finding, project);
  return FIXES[finding.rule]({
    project,
    owner: ownerOf(finding),
    ids: idsAlong(finding),
    last: String(finding.path.at(-1)),
  });
}
