import { describe, expect, it } from "vitest";
import { cellJson } from "../export/cellJson.ts";
import { readProject } from "../format/readProject.ts";
import { printProject } from "../format/writeProject.ts";
import { FLAT_GROUND } from "../layout/ground.ts";
import { fixingsById } from "../layout/layout.ts";
import { buildCell, cellBuilder } from "../pipeline/builtCell.ts";
import { cellFindings } from "../problems/findProblems.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { wrapYaw } from "../things/building.ts";
import { changeBuilding, overrideParameter, removeBuildings, restoreFixings, swapRecipe } from "./buildings.ts";
import { changeFixing } from "./fixings.ts";
import { moveGroup } from "./motion.ts";
import { changeCell, copyName, copyOf, plainRecipe, removeRecipe, renameRecipe, usesOfRecipe } from "./project.ts";

const builtOf = (project) => buildCell(project, project.cells[0]);
const rules = (project) => cellFindings(builtOf(project), project).map(({ rule }) => rule);
const cablesOf = (project) => JSON.parse(cellJson(builtOf(project), { points: true })).cables;
const move = (buildings, motion, ground = FLAT_GROUND) => moveGroup("town", { buildings }, motion, ground);

describe("moving buildings", () => {
  it("leaves no stale preview: cable, wire and export follow, then return exactly", () => {
    const preview = cellBuilder();
    const show = (project) => cellJson(preview(project, project.cells[0]), { points: true });
    const before = joinedPair();
    const first = show(before);
    const after = move(["bakery"], { shift: [2, 0, -1] })(before);
    expect(show(after)).toBe(cellJson(builtOf(after), { points: true }));
    const { cables, wires } = JSON.parse(show(after));
    expect(JSON.stringify(wires[0])).toContain("[-1.2,8,-6.85]");
    const pinned = cables.find(({ from, to }) => from === "bakery/walls/eave#2" && to === "inn/walls/eave");
    expect(pinned.states.taut.pieces[0].points[0]).toEqual([5.2, 8, -6.85]);
    expect(show(before)).toBe(first);
  });

  it("applies a rotation once: in the editor, after reopening and in the export", () => {
    const turned = move(["bakery"], { shift: [0, 0, 10], yaw: 90, pivot: [0, 0, -10] })(joinedPair());
    for (const project of [turned, readProject(printProject(turned)).project]) {
      const built = builtOf(project);
      expect(fixingsById(built.layout).get("bakery/frame/hook").at).toEqual([0, 5, -2]);
      expect(JSON.parse(cellJson(built)).fixings.find(({ id }) => id === "bakery/frame/hook").at).toEqual([0, 5, -2]);
    }
  });

  it("carries a wire's loose point only when both of its buildings move", () => {
    const middle = (ids) => move(ids, { shift: [5, 0, 0] })(joinedPair()).cells[0].wires[0].points[1];
    expect(middle(["bakery"])).toEqual([-3, 5, 0]);
    expect(middle(["bakery", "inn"])).toEqual([2, 5, 0]);
  });

  it("keeps a building on sloping ground", () => {
    expect(move(["inn"], { shift: [10, 0, 0] }, (x) => x / 5)(joinedPair()).cells[0].buildings[1].at).toEqual([
      10, 2, 10,
    ]);
  });

  it("changes nothing when there is no motion", () => {
    const project = joinedPair();
    expect(move(["bakery", "inn"], {})(project)).toBe(project);
  });

  it("keeps a yaw within half a turn", () => {
    expect([180, -180, 195, -540, 720].map(wrapYaw)).toEqual([180, 180, -165, 180, 0]);
  });
});

describe("deleting buildings", () => {
  it("frees a wire where it hangs, and lists a pinned cable that lost its end", () => {
    const project = removeBuildings("town", ["bakery"])(joinedPair());
    expect(builtOf(project).wires[0].anchors[0]).toEqual([-3.2, 8, -5.85]);
    expect(project.cells[0].cables).toEqual(joinedPair().cells[0].cables);
    expect(rules(project)).toEqual(["orphanChoice"]);
  });

  it("frees a wire from a scaled and mirrored building at the same place", () => {
    const scaled = changeBuilding("town", "inn", { scale: [-2, 1.5, 1] })(joinedPair());
    const end = (project) => builtOf(project).wires[0].anchors[2];
    expect(end(removeBuildings("town", ["inn"])(scaled))).toEqual(end(scaled));
    expect(end(scaled)).toEqual([6, 4.5, 5.9]);
  });

  it("takes along a wire that nothing else holds", () => {
    expect(removeBuildings("town", ["bakery", "inn"])(joinedPair()).cells[0].wires).toEqual([]);
  });

  it("leaves no wire dangling from a building whose recipe is missing", () => {
    const project = removeBuildings("town", ["bakery"])(removeRecipe("house")(joinedPair()));
    expect(project.cells[0].wires[0].points[0]).toEqual([0, 0, -10]);
  });
});

describe("one building's own values", () => {
  it("overrides a parameter, and leaves no trace after a reset", () => {
    const wide = overrideParameter("town", "inn", "width", 12)(joinedPair());
    expect(builtOf(wide).layout.boxes.items.map(({ size }) => size[0])).toEqual([8, 12]);
    expect(overrideParameter("town", "inn", "width", undefined)(wide)).toStrictEqual(joinedPair());
    expect(
      swapRecipe("town", "inn", plainRecipe("Shed", "prop"))(wide).cells[0].buildings[1].parameters,
    ).toBeUndefined();
  });

  it("restores a fixing that was changed on it, without a twin", () => {
    const fixing = fixingsById(builtOf(joinedPair()).layout).get("inn/walls/eave");
    const changed = changeFixing("town", fixing, "building", { kind: "service" }).edit(joinedPair());
    expect(changed.cells[0].buildings[1].off).toEqual(["walls/eave"]);
    expect(restoreFixings("town", "inn", ["walls/eave"])(changed)).toStrictEqual(joinedPair());
  });
});

describe("cells and recipes", () => {
  it("changes no cable by renaming or by duplicating a cell", () => {
    const project = joinedPair();
    const renames = [
      changeCell("town", { name: "A" }),
      renameRecipe("house", "B"),
      changeBuilding("town", "inn", { name: "C" }),
    ];
    expect(cablesOf(project).length).toBeGreaterThan(1);
    for (const rename of renames) expect(cablesOf(rename(project))).toEqual(cablesOf(project));
    expect(cablesOf({ ...project, cells: [copyOf(project.cells[0], project.cells)] })).toEqual(cablesOf(project));
  });

  it("numbers copies", () => {
    expect(copyName("Inn copy", [{ name: "Inn copy" }, { name: "Inn copy 2" }])).toBe("Inn copy 3");
  });

  it("finds a recipe's uses, a style's poles too", () => {
    const uses = usesOfRecipe({ ...joinedPair(), styles: [{ id: "own", pole: "house" }] }, "house");
    expect([uses.buildings, uses.cells.length, uses.styles.length]).toEqual([2, 1, 1]);
  });
});
