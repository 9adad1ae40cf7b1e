export { AmountField, AmountsField } from "./AmountField.tsx";
export { addCopies } from "./addCopies.ts";
export { revealPart, stepBackFromSpecimen } from "./frameSpecimen.ts";
export { RecipeKindField } from "./RecipeKindField.tsx";
export { partsAmong, recipeInView } from "./specimen.ts";
