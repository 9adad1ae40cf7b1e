import { z } from "zod";
import { channel } from "./channel.ts";

const PNG_SIGNATURE = [0x89, 0x50, 0x4e, 0x47];
const png = z.instanceof(Uint8Array).refine((bytes) => PNG_SIGNATURE.every((byte, i) => bytes[i] === byte));

/** Asks where to, suggesting `name`, and writes the picture. Gives its path, or nothing if the user cancels. */
export const savePicture = channel<string | undefined>()("picture:save", z.object({ name: z.string(), png }));
