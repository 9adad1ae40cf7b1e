import { expect, it } from "vitest";
import { harbourProject } from "../testing/harbour.ts";
import { removeBuildings } from "./buildings.ts";
import { changeWinch, keepHits } from "./harbour.ts";
import { removeGroup } from "./remove.ts";

const before = harbourProject({
  buildings: [{ id: "crane", recipe: "house", at: [0, 0, 0], dent: {} }],
  winches: [
    { id: "carried", building: "crane", at: [0, 9, 5] },
    { id: "free", at: [9, 9, 9] },
  ],
});
const cellAfter = (...edits) => edits.reduce((project, edit) => edit(project), before).cells[0];

it("deletes a winch with its building, and the list with its last winch", () => {
  const removeCrane = removeBuildings("town", ["crane"]);
  expect(cellAfter(removeCrane).winches).toMatchObject([{ id: "free" }]);
  expect(cellAfter(removeCrane, removeGroup("town", { winches: ["free"] }))).not.toHaveProperty("winches");
});

it("keeps a rope's length between limits that move past it", () => {
  const lengthAfter = (values) => cellAfter(changeWinch("town", "free", values)).winches[1].length;
  expect([lengthAfter({ minLength: 8 }), lengthAfter({ maxLength: 3 })]).toEqual([8, 3]);
});

it("keeps no more hits than a file may hold", () => {
  const keep = keepHits("town", "crane", Array(200).fill({ at: [0, 1, 3], normal: [0, 0, 1], strength: 1 }));
  expect(cellAfter(keep, keep).buildings[0].dent.hits).toHaveLength(256);
});
