export { giveOwnId } from "./ownId.ts";
export { closeProject, openProject, start, useStart } from "./projectFiles.ts";
export { writeOrAsk } from "./writing.ts";
