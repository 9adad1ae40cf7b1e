import { seaHeight } from "../../../shared/harbour/sea.ts";
import { harbour } from "./play.ts";

export const probe = { harbour: () => harbour, seaHeight };
