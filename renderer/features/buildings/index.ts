export { kitsFor, OWN_KIT } from "./kits.ts";
export { reloadModels } from "./projectModels.ts";
export { recipeObject } from "./recipeObject.ts";
