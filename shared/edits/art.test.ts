import { expect, it } from "vitest";
import { allStyles } from "../layout/builtIn.ts";
import { importStyle } from "./art.ts";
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
