export { importIfLevel } from "./sceneImport.ts";
