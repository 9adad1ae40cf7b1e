import { harbourOf } from "../pipeline/harbourOf.ts";
import { builtOf, project, recipe } from "./build.ts";

const block = (id, size, kind = "prop") =>
  recipe(id, [{ id: "body", at: [0, 0, 0], size, fixings: [{ id: "cleat", kind: "wallTop", at: [0.5, 1, 1] }] }], kind);

export const harbourProject = (cell) =>
  project([block("crate", [2, 2, 2]), block("boat", [2, 1, 6]), block("house", [6, 9, 6], "building")], cell);

/** A built cell, with the harbour's data and site. */
export function builtHarbour(cell) {
  const built = builtOf(harbourProject(cell));
  return { built, data: harbourOf(built), site: built.layout };
}
