import { z } from "zod";
import type { HeightImage } from "../layout/heightImage.ts";
import { channel } from "./channel.ts";
import { ticket } from "./imports.ts";

/** Asks for a PNG. Says whether one was chosen. */
export const chooseHeightImage = channel<boolean>()("terrain:choose", z.undefined());

export const readChosenImage = channel<HeightImage>()("terrain:read", ticket);
