import { mkdirSync, mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { facingWalls, recipe } from "../../../shared/testing/build.ts";
import { modelOfBoxes, writeModel } from "../../../shared/testing/models.ts";
import { writeProject } from "../../../shared/testing/writeProject.ts";

export const CELLS = 12;

/** A project in `town`. Cells c0 to c2 also hold a statue, and c10 and c11 have a built-in style. */
export async function exportableTown() {
  const cwd = mkdtempSync(join(tmpdir(), "spanwright-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const at = (path) => join(cwd, path);
  const statue = recipe(
    "statue",
    [{ id: "model", shape: "model", model: "models/statue.gltf", at: [5, 0, 9], size: [1, 2, 1] }],
    "prop",
  );
  const {
    cells: [town],
    ...rest
  } = facingWalls(20, 10, {}, [statue]);
  const cells = [...Array(CELLS).keys()].map((i) => ({
    ...town,
    id: `c${i}`,
    seed: i,
    style: i < 10 ? "plain" : "house",
    buildings: town.buildings.slice(0, i < 3 ? 3 : 2),
  }));
  writeProject(at("town"), { ...rest, cells });
  mkdirSync(at("town/models"));
  const remodel = (height) =>
    writeModel(
      at("town/models/statue.gltf"),
      modelOfBoxes([
        [
          [0, 0, 0],
          [1, height, 1],
        ],
      ]),
    );
  await remodel(1);
  const edit = (path, from, to) => writeFileSync(at(path), readFileSync(at(path), "utf8").replace(from, to));
  const contents = (out) => readdirSync(at(out)).map((name) => [name, readFileSync(at(`${out}/${name}`), "base64")]);
  return { cwd, at, edit, remodel, contents };
}
