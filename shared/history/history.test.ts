import { expect, test } from "vitest";
import { commitMark, preview, record, redo, returnToMark, setMark, startHistory, undo } from "./history.ts";

const plus = (amount) => (value) => value + amount;

test("undo and redo walk through named steps, and a new edit ends the future", () => {
  const history = record(record(startHistory(0), "One", plus(1)), "Ten", plus(10));
  expect([undo(history).present, undo(undo(history)).present, undo(undo(undo(history))).present]).toEqual([1, 0, 0]);
  expect(redo(undo(history))).toEqual(history);
  expect(undo(history).future.map(({ label }) => label)).toEqual(["Ten"]);
  expect(record(undo(history), "Other", plus(5)).future).toEqual([]);
});

test("a gesture is one step, each preview starts from its mark, and cancelling leaves no trace", () => {
  const start = undo(record(startHistory(0), "One", plus(1)));
  const dragged = preview(preview(setMark(start, "Drag"), plus(3)), plus(7));
  expect(commitMark(dragged)).toEqual({ past: [{ label: "Drag", document: 0 }], present: 7, future: [] });
  expect(returnToMark(dragged)).toEqual(start);
});

test("an edit that changes nothing is not a step", () => {
  expect(record(startHistory(0), "Nothing", plus(0)).past).toEqual([]);
});
