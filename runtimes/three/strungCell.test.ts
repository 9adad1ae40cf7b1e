import { expect, test, vi } from "vitest";
import { flatten, rootNodes } from "../../shared/models/flatten.ts";
import { surfaceRecipe } from "../../shared/models/surfaceRecipe.ts";
import { isBurst } from "../../shared/shader/sparks.ts";
import { builtOf, facingWalls } from "../../shared/testing/build.ts";
import { modelOfBoxes } from "../../shared/testing/models.ts";
import { stringCell } from "./index.ts";

const cables = [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", fate: "break" }];
const wires = [{ id: "bell", points: [1, 5].map((x) => [x, 2, 0]) }];
const project = facingWalls(20, 10, { cables, wires });
const sourceWith = (change = {}) => ({ ...project, cell: { ...project.cells[0], version: 1, ...change } });

test("live ends are told in world coordinates, with their bursts, while there is power", () => {
  const cell = stringCell(sourceWith({ state: "broken" }));
  const [{ at, phase }] = builtOf(project).liveEnds("broken");
  cell.position.x = 50;
  for (let step = 0; step < 20; step++) {
    cell.update({ time: step / 20 });
    expect(cell.liveEnds()).toMatchObject([{ position: { x: at[0] + 50, z: at[2] }, burst: isBurst(phase, step) }]);
  }
  cell.update({ time: 0, powered: false });
  expect(cell.liveEnds()).toEqual([]);
});

test("a wire that starts off pulses once it is switched on", () => {
  const cell = stringCell(sourceWith());
  const pulse = () => {
    cell.update({ time: 0 });
    const { sw_power, sw_pulse_glow } = cell.wires.get("bell").uniforms;
    return sw_power.value * sw_pulse_glow.value;
  };
  expect([cell.wireIds, cell.isWireOn("bell"), pulse()]).toEqual([["bell"], false, 0]);
  cell.setWireOn("bell", true);
  expect(pulse()).toBeGreaterThan(0);
});

test("a mistake is refused with its place and its cause", () => {
  expect(() => stringCell(sourceWith({ mess: 2 }))).toThrow(/cell\.mess: .*1/);
  const buildings = [{ id: "a", recipe: "wal", at: [0, 0, 0] }];
  expect(() => stringCell(sourceWith({ buildings }))).toThrow(/buildings\.a\.recipe: .*did you mean "wall"/);
  const cell = stringCell(sourceWith());
  expect(() => cell.setWireOn("gate", true)).toThrow('no wire "gate"');
  expect(() => Object.assign(cell, { state: "melted" })).toThrow('no state "melted"');
});

test("a game's own keys are passed over, even where a later version has taken their names", () => {
  const warn = vi.spyOn(console, "warn").mockImplementation(() => {});
  const { version: _, ...cell } = project.cells[0];
  const withSurface = (surface) =>
    project.recipes.map(({ version: _, ...recipe }) => ({
      ...recipe,
      parts: recipe.parts.map((part) => ({ ...part, surface })),
    }));
  const sources = [
    { ...project, cell: { ...cell, groups: ["enemies"] }, recipes: withSurface("brick") },
    { ...project, cell, recipes: withSurface("ground") },
    { ...project, cell, styles: [...project.styles, { id: "own", body: "steel" }] },
  ];
  for (const source of sources) expect(stringCell(source).cableIds).toEqual(stringCell(sourceWith()).cableIds);
  expect(stringCell(sourceWith()).cableIds).toHaveLength(1);
  expect(warn.mock.calls).toEqual([[expect.stringMatching(/cell\.groups/)], [expect.stringMatching(/body/)]]);
  warn.mockRestore();
});

test("the recipe of an imported model is strung by its boxes, since its file is not at hand", () => {
  const model = flatten(
    rootNodes(
      modelOfBoxes([
        [
          [0, 0, 0],
          [6, 9, 6],
        ],
      ]),
    ),
  );
  const recipe = surfaceRecipe(model, { id: "inn", kind: "building", path: "models/inn.glb" });
  const buildings = [0, 14].map((x) => ({ id: `inn-${x}`, recipe: "inn", at: [x, 0, 0] }));
  const cell = stringCell({
    cell: { id: "town", style: "house", mess: 1, seed: 1, buildings },
    recipes: [{ ...recipe, version: 2 }],
  });
  expect(cell.cableIds.length).toBeGreaterThan(2);
});
