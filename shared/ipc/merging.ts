import { z } from "zod";
import { channel } from "./channel.ts";
import { projectPath } from "./project.ts";

/** Makes git merge the open project with this editor. Says whether there is now a .gitattributes to commit. */
export const setUpMerging = channel<boolean>()("merging:setUp", z.undefined());
/** The version that both sides of a file came from, if git is in the middle of merging it. */
export const readMergeBase = channel<string | undefined>()("merging:base", projectPath);
