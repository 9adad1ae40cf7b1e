import { z } from "zod";
import { isRecord } from "./jsonValues.ts";
import { LIMITS } from "./limits.ts";

export const id = z
  .string()
  .min(1, "an id cannot be empty")
  .regex(/^[^/]*$/, 'an id cannot contain "/"');
export const name = z.string().optional().describe("Shown in the editor in place of the id.");
export const color = z.string().regex(/^#([0-9a-fA-F]{3}|[0-9a-fA-F]{6})$/, 'expected a colour such as "#2b2622"');
export const seed = z.int().min(-0x80000000).max(0xffffffff);

export const coordinate = z.number().min(-LIMITS.coordinate).max(LIMITS.coordinate);
export const point2 = z.tuple([coordinate, coordinate]);
export const point3 = z.tuple([coordinate, coordinate, coordinate]);

export const fixingId = z.string().regex(/^[^/]+\/[^/]+\/[^/]+$/, 'expected a full id, "building/part/fixing"');

/** Values by names that users choose. Zod's own record would drop one that is named `__proto__`. */
export function byName<Value>(value: z.ZodType<Value>): z.ZodType<Record<string, Value>> {
  const { $schema: _, ...published } = z.toJSONSchema(z.record(z.string(), value));
  const check = (input: unknown, context: z.RefinementCtx): void => {
    if (!isRecord(input)) context.addIssue({ code: "invalid_type", expected: "record", input });
    for (const [key, child] of Object.entries(isRecord(input) ? input : {})) {
      for (const issue of value.safeParse(child, { reportInput: true }).error?.issues ?? [])
        context.addIssue({ ...issue, path: [key, ...issue.path] });
    }
  };
  return z.any().superRefine(check).meta(published);
}

/** A list whose entries each have an id of their own. */
export function listWithIds<Entry extends z.ZodType<{ id: string }>>(entry: Entry): z.ZodArray<Entry> {
  return z.array(entry).superRefine((entries, context) => {
    const seen = new Set<string>();
    entries.forEach((item, index) => {
      if (seen.has(item.id)) {
        context.addIssue({ code: "custom", path: [index, "id"], message: `duplicate id "${item.id}"` });
      }
      seen.add(item.id);
    });
  });
}
