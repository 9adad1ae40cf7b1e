import { z } from "zod";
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
