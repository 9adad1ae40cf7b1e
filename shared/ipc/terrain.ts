import { z } from "zod";
import type { HeightImage } from "../level/heightImage.ts";
import { channel } from "./channel.ts";

/** Asks for a PNG and reads it. Gives nothing if the user cancels. */
export const chooseHeightImage = channel<HeightImage | undefined>()("terrain:choose", z.undefined());
