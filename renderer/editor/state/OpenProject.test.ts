import { expect, it, vi } from "vitest";
import { addCell, changeCell, emptyCell, removeCell } from "../../../shared/edits/project.ts";
import { readProject } from "../../../shared/format/readProject.ts";
import { printProject } from "../../../shared/format/writeProject.ts";
import { joinedPair } from "../../../shared/testing/joinedPair.ts";
import { currentBuiltCell } from "./builtCell.ts";
import { useClock } from "./clock.ts";
import { edit, isUnsaved, undo, useDocument } from "./document.ts";
import { OpenProject } from "./OpenProject.ts";
import { lastCell, subjectService } from "./openSubject.ts";
import { stringingService, useStrung } from "./strung.ts";
import { select, showSubject, useView } from "./view.ts";

const yard = { ...emptyCell("Yard"), id: "yard" };

function open(folder, ...more) {
  const loaded = readProject(printProject(addCell(yard)(joinedPair())));
  return new OpenProject(folder, loaded, [subjectService, stringingService, ...more]);
}

it("opens on the first cell, strung, and follows a cell that is deleted and brought back", () => {
  const project = open("a");
  expect(currentBuiltCell().stringing.cables.length).toBeGreaterThan(0);
  edit("Delete cell", removeCell("town"));
  expect(useView.getState().subject.id).toBe("yard");
  undo();
  expect(useView.getState().subject.id).toBe("town");
  project.dispose();
});

it("leaves nothing for the next project", () => {
  const [heard, closed] = [vi.fn(), vi.fn()];
  const first = open("a", (project) => {
    project.watch(useDocument, heard);
    project.onClose(closed);
  });
  edit("Rename cell", changeCell("town", { name: "Old" }));
  showSubject({ kind: "cell", id: "yard" });
  select({ kind: "building", id: "inn" });
  useView.setState({ scope: "recipe" });
  useClock.setState({ time: 9 });
  first.dispose();
  expect(useDocument.getState().folder).toBeUndefined();
  expect(useStrung.getState().latest).toBeUndefined();

  const second = open("b");
  expect(useView.getState()).toMatchObject({ subject: { id: "town" }, selection: [], scope: "building" });
  expect([useClock.getState().time, lastCell().id, isUnsaved()]).toEqual([0, "town", false]);
  edit("Rename cell", changeCell("town", { name: "New" }));
  expect([heard.mock.calls.length, closed.mock.calls.length]).toEqual([1, 1]);
  second.dispose();
});
