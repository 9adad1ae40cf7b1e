import { expect, test } from "vitest";
import { recipeSchema } from "../../shared/format/recipe.ts";
import { resolveRecipe } from "../../shared/layout/resolveRecipe.ts";
import { finishOf } from "./finishes.ts";

test.each([
  [{ id: "walls", name: "Steel walls" }, [9, 9, 9], "steel"],
  [{ id: "chimney", name: "Stone chimney" }, [1, 3, 1], "stone"],
  [{ id: "chimney-2" }, [1, 3, 1], "brick"],
  [{ id: "girder" }, [9, 0.3, 0.3], "steel"],
  [{ id: "walls" }, [9, 9, 9], "masonry"],
  [{ id: "waterproofing" }, [1, 1, 1], "plain"],
  [{ id: "door", glow: 1 }, [2, 3, 0.1], "plain"],
])("%o of size %o is drawn as %s", (source, size, finish) => {
  expect(finishOf({ source, size })).toBe(finish);
});

test("each large part of a sample says what it is made of, so that no steel is given courses", () => {
  const files = import.meta.glob("../../resources/samples/*/recipes/*.json", { eager: true, import: "default" });
  const unnamed = Object.entries(files).flatMap(([path, file]) =>
    resolveRecipe(recipeSchema.parse(file))
      .parts.filter(({ source }) => source.visible && !["model", "cylinder"].includes(source.shape))
      .flatMap((part) => (finishOf(part) === "masonry" ? `${path}: ${part.source.id}` : [])),
  );
  expect(Object.keys(files).length).toBeGreaterThan(30);
  expect(unnamed).toEqual([]);
});
