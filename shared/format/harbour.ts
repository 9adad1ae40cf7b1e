import { z } from "zod";

const floatSchema = z.object({
  length: z.number().positive().max(1_000),
  width: z.number().positive().max(1_000),
  tiltSeverity: z.number().min(0).max(1).default(1),
});

/** The harbour's keys of a placed building. */
export const harbourBuildingFields = { float: floatSchema.optional() };

/** The harbour's keys of a cell. */
export const harbourCellFields = {};
