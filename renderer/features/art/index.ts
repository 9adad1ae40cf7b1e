export { chooseArt, importArt } from "./artImport.ts";
export { artCosts, artOfCables, artStateOf, modelGlowsIn } from "./artInView.ts";
export { DropSlot } from "./DropSlot.tsx";
export { ModelFields, ModelSlot } from "./ModelFields.tsx";
export { StyleArt, StyleDrop } from "./StyleArt.tsx";
export { styleArtFields } from "./styleArtFields.tsx";
export { exportStyle, importStyleFrom } from "./styleFiles.ts";
