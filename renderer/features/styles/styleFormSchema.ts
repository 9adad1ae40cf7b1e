import { z } from "zod";
import { styleSchema } from "../../../shared/format/style.ts";
import { asSchema, type Schema } from "../../editor/fields/schema.ts";

/** Starting values for traits whose defaults draw nothing, so that adding one in the form is visible at once. */
const STARTS = { strands: { droop: 0.4 }, glow: { share: 0.5 } };

export const STYLE_FORM: Schema = z.toJSONSchema(styleSchema, { io: "input" });

for (const [trait, values] of Object.entries(STARTS)) {
  const schema = asSchema(STYLE_FORM.properties?.[trait]);
  const { properties } = asSchema(schema.items ?? schema);
  for (const [key, value] of Object.entries(values)) asSchema(properties?.[key]).default = value;
}
