import { z } from "zod";

export const FIRST_VERSION = 1;
export const NEWEST_VERSION = 2;
export type Version = typeof FIRST_VERSION | typeof NEWEST_VERSION;

/**
 * A version belongs to a file's text. In the document every key acts and this is always 1, so that a cell is the same
 * before and after a save that raised its file's version. `versionOf` gives what a file must say.
 */
export const version = z
  .literal([FIRST_VERSION, NEWEST_VERSION])
  .overwrite(() => FIRST_VERSION)
  .describe("2 if the file uses a key that needs it, so that an older Spanwright refuses the file.");

/** Declares a key, or a branch of a union, that the first release would ignore. Its default, or [], is still version 1. */
export const version2 = <Schema extends z.ZodType>(schema: Schema): Schema => schema.meta({ version2: true });

/** Declares values that were added to a choice which version 1 has. */
export const version2Values = <Schema extends z.ZodType>(schema: Schema, values: z.output<Schema>[]): Schema =>
  schema.meta({ version2: values });
