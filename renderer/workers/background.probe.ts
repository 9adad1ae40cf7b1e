import { isAnyBackgroundBusy } from "./Background.ts";

export const probe = { isBusy: isAnyBackgroundBusy };
