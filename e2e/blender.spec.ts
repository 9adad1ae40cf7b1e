import { spawnSync } from "node:child_process";
import { join } from "node:path";
import { STATES, wireSchema } from "../shared/format/cell.ts";
import { triangleCount } from "../shared/mesh/meshBuilder.ts";
import { recipeMesh } from "../shared/mesh/recipeMesh.ts";
import { wireMesh } from "../shared/mesh/wireMesh.ts";
import { builtOf } from "../shared/testing/build.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { expect, readJson, spanwright, test, writeProject } from "./support/editor.ts";
import { blenderEnvironment, needPrograms } from "./support/programs.ts";

needPrograms(["blender"], ["blender", "python3-numpy"]);

test("Blender imports every object of an export, with all of its triangles", ({ scratch }) => {
  const project = referenceStreet();
  const wires = [wireSchema.parse({ id: "bell", points: [0, 4].map((x) => [x, 3, 0]) })];
  project.cells[0] = { ...project.cells[0], style: "steampunk", mess: 0.4, wires };
  const [out, counted] = [join(scratch, "out"), join(scratch, "objects.json")];
  spanwright("export", writeProject(join(scratch, "project"), project), "--out", out, "--buildings", "--collision");

  const script = join(import.meta.dirname, "blender/count.py");
  const flags = ["-b", "--factory-startup", "-noaudio", "--python-exit-code", "1"];
  const env = blenderEnvironment();
  const run = spawnSync("blender", [...flags, "-P", script, "--", join(out, "town.glb"), counted], {
    encoding: "utf8",
    env,
  });
  expect(run.status, run.stdout + run.stderr).toBe(0);

  const built = builtOf(project);
  const { buildings, boxes, origin } = built.layout;
  // Blender has Z up.
  const object = (triangles, [x, y, z] = origin) => ({
    triangles,
    at: [x, -z, y].map((value) => expect.closeTo(value, 3)),
  });
  expect(readJson(counted)).toEqual({
    ...Object.fromEntries(STATES.map((state) => [`cables_${state}`, object(triangleCount(built.mesh(state)))])),
    wire_bell_node: object(triangleCount(wireMesh(built.wires[0], origin))),
    "collision-colonly": object(12 * boxes.items.length),
    buildings: object(0),
    ...Object.fromEntries(
      buildings.map(({ id, resolved, frame }) => [
        `building_${id.replace(/\W+/g, "_")}_node`,
        object(triangleCount(recipeMesh(resolved)), frame.at),
      ]),
    ),
  });
});
