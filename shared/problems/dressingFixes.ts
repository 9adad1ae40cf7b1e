import { banCable } from "../edits/cables.ts";
import { changeRules, changeThing } from "../edits/dressing.ts";
import type { Edit } from "../edits/edit.ts";
import { removeGroup } from "../edits/remove.ts";
import type { RouteList } from "../edits/routes.ts";
import { insertRoutePoint, moveRoutePoint, removeRoutePoint, setStretchKind } from "../edits/routes.ts";
import { changeWire } from "../edits/wires.ts";
import type { Cell } from "../format/cell.ts";
import type { StretchKind } from "../format/dressing.ts";
import type { Finding } from "../format/problem.ts";
import type { Project } from "../format/project.ts";
import { allStyles } from "../layout/builtIn.ts";
import type { ListKey } from "../things/kind.ts";
import { kindOf, listIn } from "../things/things.ts";
import { findById } from "../util/ids.ts";
import { nearestMatch } from "../util/nearest.ts";

/** A finding, with its cell, and the list and the entry that it is in. */
interface Entry extends Finding {
  project: Project;
  cell: Cell;
  list: ListKey;
  id: string;
}

/** A finding about a stretch points at the stretch's second point. */
const turnInto =
  (kind: StretchKind, label: string) =>
  ({ cell, list, id, path }: Entry): Fix => ({
    label,
    edit: setStretchKind(cell.id, list as RouteList, id, Number(path.at(-1)) - 1, kind),
  });

function dropPoint({ cell, list, id, path }: Entry): Fix {
  const routes: { id: string; points: unknown[] }[] = cell[list as RouteList] ?? [];
  const points = findById(routes, id)?.points.length ?? 0;
  return {
    label: points > 2 ? "Remove the point" : `Delete the ${kindOf(list).noun}`,
    edit: removeRoutePoint(cell.id, list as RouteList, id, Number(path.at(-1))),
  };
}

function takeStandIn(entry: Entry): Fix {
  const { cell, list, id, path, standIn } = entry;
  if (!standIn) return dropPoint(entry);
  return {
    label: "fixing" in standIn ? `End it on ${standIn.fixing}` : "Leave it where it is",
    edit: moveRoutePoint(cell.id, list as RouteList, id, Number(path.at(-1)), standIn),
  };
}

interface Fix {
  label: string;
  edit: Edit;
}

const FIXES: Record<string, (entry: Entry) => Fix | undefined> = {
  looseRun: takeStandIn,
  looseWire: takeStandIn,
  coincidentRun: dropPoint,
  coincidentWire: dropPoint,
  buriedPoint: ({ cell, list, id, path, standIn }) =>
    standIn && {
      label: "Lift the point out of the ground",
      edit: moveRoutePoint(cell.id, list as RouteList, id, Number(path.at(-1)), standIn),
    },
  snagged: ({ cell, list, id, path, standIn }) =>
    standIn && {
      label: "Add a point to clear it",
      edit: insertRoutePoint(cell.id, list as RouteList, id, Number(path.at(-1)), standIn),
    },
  shouldHug: turnInto("hug", "Make it hug"),
  shouldHang: turnInto("hang", "Let it hang"),
  saggingWire: ({ cell, id, remedy }) => ({
    label: `Set its gravity to ${remedy}`,
    edit: changeWire(cell.id, id, { gravity: remedy }),
  }),
  missingOwnStyle({ project, cell, list, id }) {
    const entries: { id: string; style?: string }[] = listIn(cell, list);
    const style = nearestMatch(
      findById(entries, id)?.style ?? "",
      allStyles(project.styles).map((each) => each.id),
    );
    return { label: style ? `Use ${style}` : "Use the cell’s style", edit: changeThing(cell.id, list, id, { style }) };
  },
  failingStyle: ({ cell, ends }) => ends && { label: "Ban the cable", edit: banCable(cell.id, ends) },
  missingPoleRecipe: ({ cell, list, id }) => ({
    label: "Use the usual pole",
    edit: changeThing(cell.id, list, id, { recipe: undefined }),
  }),
  failingLine: ({ cell, id, remedy, ends }) =>
    remedy
      ? { label: `Stand a pole every ${remedy} m`, edit: changeThing(cell.id, "poleLines", id, { every: remedy }) }
      : ends && { label: "Ban the cable", edit: banCable(cell.id, ends) },
  barePole: ({ cell, id }) =>
    findById(cell.poleLines ?? [], id)?.recipe === undefined
      ? undefined
      : { label: "Use the usual pole", edit: changeThing(cell.id, "poleLines", id, { recipe: undefined }) },
  sparsePoles: ({ cell, remedy }) =>
    remedy ? { label: `Allow cables of ${remedy} m`, edit: changeRules(cell.id, { longest: remedy }) } : undefined,
  lostPole: ({ cell, id }) => ({ label: "Remove the choice", edit: removeGroup(cell.id, { poles: [id] }) }),
};

/** The fix for a finding about runs, wires, poles or the styles of things. */
export function dressingFix(finding: Finding, project: Project): Fix | undefined {
  const cell = project.cells.find(({ id }) => finding.file === `cell/${id}`);
  const [list, entry] = finding.path;
  if (!cell || typeof entry !== "object") return undefined;
  return FIXES[finding.rule]?.({ ...finding, project, cell, list: list as ListKey, id: entry.id });
}
