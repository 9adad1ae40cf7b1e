import { expect, it } from "vitest";
import { buildCell } from "../pipeline/builtCell.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { buildingNames, compareNames, fixingName, pairName, toldApart, withNumberedNames } from "./names.ts";

it("a pair of poles on one street names it once", () => {
  expect(pairName("High Street, pole 1", "High Street, pole 2")).toBe("High Street, pole 1 – pole 2");
  expect(pairName("High Street, pole 1", "Lane, pole 2")).toBe("High Street, pole 1 – Lane, pole 2");
  expect(pairName("Mill", "Inn")).toBe("Mill – Inn");
});

it("numbers only the labels that repeat, and makes no new clash", () => {
  expect(toldApart(["Mill", "Inn", "Mill", "Mill 1", "Pier 2", "Pier 2"])).toEqual([
    "Mill 2",
    "Inn",
    "Mill 3",
    "Mill 1",
    "Pier 2 (1)",
    "Pier 2 (2)",
  ]);
  expect(["Mill 10", "mill 2"].sort(compareNames)).toEqual(["mill 2", "Mill 10"]);
});

it("names buildings, poles and fixings in words", () => {
  const project = joinedPair();
  const [cell] = project.cells;
  cell.buildings[0] = { ...cell.buildings[0], id: "house-0a1b2c", off: ["walls/eave"] };
  cell.buildings[1].name = "House 1";
  cell.streets = [
    {
      id: "high",
      name: "High Street",
      points: [
        [20, 0],
        [60, 0],
      ],
      width: 6,
    },
  ];
  const { layout } = buildCell(project, cell);
  expect([...buildingNames(layout).values()].slice(0, 3)).toEqual(["House", "House 1", "High Street, pole 1"]);
  expect(fixingName(layout.buildings[0], "walls/eave#2")).toBe("Wall top 3");
  expect(
    withNumberedNames(
      [
        { id: "a", recipe: "house" },
        { id: "b", recipe: "house" },
      ],
      project.recipes,
      layout,
    ).map(({ name }) => name),
  ).toEqual(["House 2", "House 3"]);
});
