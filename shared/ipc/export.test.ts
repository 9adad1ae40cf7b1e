import { expect, it } from "vitest";
import { storedChoicesSchema } from "./export.ts";

it("exports additions for a new project, but not for one whose choices the first release stored", () => {
  const released = { buildings: false, collision: false, points: false, addon: true, onSave: true };
  expect(storedChoicesSchema.parse(undefined).additions).toBe(true);
  expect(storedChoicesSchema.parse(released)).toMatchObject({ ...released, additions: false });
});
