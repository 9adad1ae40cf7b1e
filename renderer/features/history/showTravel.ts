import type { Project } from "../../../shared/format/project.ts";
import type { History, HistoryStep } from "../../../shared/history/history.ts";
import { findStyle } from "../../../shared/layout/builtIn.ts";
import { displayName, findById, indexById } from "../../../shared/util/ids.ts";
import { notifyLatest } from "../../editor/state/notices.ts";
import { currentSite } from "../../editor/state/site.ts";
import { showSubject, useView } from "../../editor/state/view.ts";

/** What an undo or a redo between two states of the history is called, or undefined if it was neither. */
function travelled(before: History<Project>, now: History<Project>): string | undefined {
  if (before.mark || now.mark || before.present === now.present) return undefined;
  const steps = Math.abs(now.past.length - before.past.length);
  const what = (step: HistoryStep<Project> | undefined): string => (steps > 1 ? `${steps} steps` : `“${step?.label}”`);
  if (before.past[now.past.length]?.document === now.present) return `Undid ${what(before.past.at(-1))}`;
  return before.future.at(-steps)?.document === now.present ? `Redid ${what(before.future.at(-1))}` : undefined;
}

function changedIn<Item extends { id: string }>(before: readonly Item[], now: readonly Item[]): Item[] {
  const old = indexById(before);
  return now.filter((item) => old.has(item.id) && old.get(item.id) !== item);
}

/** An undo or a redo that would show nothing goes to the cell that it changed, and says what it did. */
export function showTravel(before: History<Project>, now: History<Project>): void {
  const title = travelled(before, now);
  if (!title) return;
  const [was, project] = [before.present, now.present];
  const { subject } = useView.getState();
  const [cells, recipes] = [changedIn(was.cells, project.cells), changedIn(was.recipes, project.recipes)];
  const inView = currentSite();
  const styleId = inView?.cell.style ?? "";
  const isSeen =
    (subject?.kind === "cell" && findById(cells, subject.id)) ||
    inView?.layout.buildings.some(({ resolved }) => recipes.includes(resolved.recipe)) ||
    (subject?.kind === "cell" && findStyle(was.styles, styleId) !== findStyle(project.styles, styleId));
  if (isSeen) return;
  const [place] = [...recipes, ...cells];
  if (place) showSubject({ kind: recipes.length > 0 ? "recipe" : "cell", id: place.id });
  notifyLatest("history", place ? `${title} in ${displayName(place)}` : title);
}
