import { z } from "zod";
import { channel } from "./channel.ts";

/** Puts the JSON Schemas of a project's files in the open project, or brings them up to date. */
export const writeSchemas = channel()("schemas:write", z.undefined());
