export { kitsFor, OWN_KIT } from "./kits.ts";
export { useLevelCosts } from "./levelBatches.ts";
export { reloadModels } from "./projectModels.ts";
export { recipeObject } from "./recipeObject.ts";
