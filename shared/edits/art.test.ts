import { expect, it } from "vitest";
import { allStyles } from "../layout/builtIn.ts";
import { importStyle, withArtIn } from "./art.ts";
import { emptyProject, plainRecipe } from "./project.ts";

it("does not give an imported pole the id that another style is waiting for", () => {
  const project = emptyProject("Town");
  const fantasy = allStyles([]).find(({ id }) => id === "fantasy");
  const pole = { ...plainRecipe("Maypole", "pole"), id: fantasy.pole };
  const { edit, id } = importStyle(project, { style: { ...fantasy, id: "fair" }, pole });
  const { styles, recipes } = edit(project);
  const added = recipes.find(({ name }) => name === "Maypole");
  expect(added.id).not.toBe(fantasy.pole);
  expect(styles.find((style) => style.id === id).pole).toBe(added.id);
});

it("starts a long, low model lower, so that it does not fill the street", () => {
  const sizeOf = (width, depth) =>
    withArtIn(allStyles([])[0], "hanger", "models/a.glb", { width, depth }).hangers.at(-1).size;
  expect([sizeOf(0.6, 0.5), sizeOf(2, 0.1), sizeOf(3, 6), sizeOf(900, 1)]).toEqual([0.45, 0.45, 0.15, 0.02]);
});
