export { closeProject, openProject, start, useStart } from "./projectFiles.ts";
