export { giveOwnId } from "./ownId.ts";
export { closeProject, needProject, openProject, start, useStart } from "./projectFiles.ts";
export { writeOrAsk } from "./writing.ts";
