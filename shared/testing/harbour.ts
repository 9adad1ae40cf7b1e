import { harbourOf } from "../pipeline/harbourOf.ts";
import { project, recipe, sceneOf } from "./build.ts";

const block = (id, size, kind = "prop") =>
  recipe(id, [{ id: "body", at: [0, 0, 0], size, fixings: [{ id: "cleat", kind: "wallTop", at: [0.5, 1, 1] }] }], kind);

export const harbourProject = (cell) =>
  project([block("crate", [2, 2, 2]), block("boat", [2, 1, 6]), block("house", [6, 9, 6], "building")], cell);

/** A cell's scene, with the harbour's data and site. */
export function harbourScene(cell) {
  const scene = sceneOf(harbourProject(cell));
  return { scene, data: harbourOf(scene), site: scene.layout };
}
