import { expect, test } from "vitest";
import { styleSchema } from "../../../shared/format/style.ts";
import { BUILT_IN_STYLES } from "../../../shared/layout/builtIn.ts";
import { boundsOf, initialValue } from "../../editor/fields/schema.ts";
import { STYLE_FORM } from "./styleFormSchema.ts";

function slidersOf(schema, value, path = "") {
  if (typeof value === "number") return [{ path, value, ...boundsOf(schema) }];
  if (typeof value !== "object") return [];
  return Object.entries(value).flatMap(([key, child]) =>
    slidersOf(schema.items ?? schema.properties[key], child, `${path}/${key}`),
  );
}

const { wander, knots, pulse, glow, bracket, strands, hangers } = STYLE_FORM.properties;
const withEverything = {
  id: "everything",
  ...Object.fromEntries(Object.entries({ wander, knots, pulse, glow, bracket }).map(([k, s]) => [k, initialValue(s)])),
  strands: [initialValue(strands.items)],
  hangers: [initialValue(hangers.items)],
};

test("all that the form adds is valid", () => {
  expect(styleSchema.parse(withEverything)).toMatchObject(withEverything);
});

test.each([...BUILT_IN_STYLES, withEverything])("each value of $id is within its slider's reach", (style) => {
  expect(slidersOf(STYLE_FORM, style).length).toBeGreaterThan(0);
  const beyond = slidersOf(STYLE_FORM, style).filter(({ value, range }) => value < range[0] || value > range[1]);
  expect(beyond).toEqual([]);
});

test("a strand can be slid to straight above its cable", () => {
  expect(boundsOf(strands.items.properties.tilt).range).toEqual([-90, 90]);
});
