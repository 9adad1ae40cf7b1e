import type { Cell } from "../../shared/format/cell.ts";
import { findById } from "../../shared/format/ids.ts";
import { currentProject } from "../state/document.ts";
import { useView } from "../state/view.ts";

let lastId: string | undefined;

useView.subscribe(({ subject }) => {
  if (subject?.kind === "cell") lastId = subject.id;
});

/** The cell that the recipe view was entered from, or else the project's first. */
export function lastCell(): Cell | undefined {
  const { cells } = currentProject();
  return findById(cells, lastId) ?? cells.at(0);
}
