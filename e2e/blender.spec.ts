import { spawnSync } from "node:child_process";
import { readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { PNG } from "pngjs";
import { STATES, wireSchema } from "../shared/format/cell.ts";
import { triangleCount } from "../shared/mesh/meshBuilder.ts";
import { recipeMesh } from "../shared/mesh/recipeMesh.ts";
import { wireMesh } from "../shared/mesh/wireMesh.ts";
import { builtOf } from "../shared/testing/build.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { writeArtTown } from "./support/artShots.ts";
import { expect, readJson, spanwright, test, writeProject } from "./support/editor.ts";
import { countPixels, findPixels, isBlue, isGreen, isRed } from "./support/pixels.ts";
import { blenderEnvironment, needPrograms } from "./support/programs.ts";

needPrograms(["blender"], ["blender", "python3-numpy"]);

function runBlender(script, ...args) {
  const flags = ["-b", "--factory-startup", "-noaudio", "--python-exit-code", "1"];
  const env = blenderEnvironment();
  const run = spawnSync("blender", [...flags, "-P", join(import.meta.dirname, "blender", script), "--", ...args], {
    encoding: "utf8",
    env,
  });
  expect(run.status, run.stdout + run.stderr).toBe(0);
}

test("Blender imports every object of an export, with all of its triangles", ({ scratch }) => {
  const project = referenceStreet();
  const wires = [wireSchema.parse({ id: "bell", points: [0, 4].map((x) => [x, 3, 0]) })];
  project.cells[0] = { ...project.cells[0], style: "steampunk", mess: 0.4, wires };
  const [out, counted] = [join(scratch, "out"), join(scratch, "objects.json")];
  spanwright("export", writeProject(join(scratch, "project"), project), "--out", out, "--buildings", "--collision");

  runBlender("count.py", join(out, "town.glb"), counted);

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

test("Blender renders a plain export's starting state alone, in its colours, with no set-up", async ({ scratch }) => {
  spanwright("export", await writeArtTown(scratch), "--out", scratch, "--plain", "--cell", "lamps");
  const [file, out] = [join(scratch, "lamps.glb"), join(scratch, "lamps.png")];
  const shot = { file, out, eye: [6, 3.5, 5], target: [6, 3.5, 0], size: [480, 270], samples: 4 };
  writeFileSync(join(scratch, "shots.json"), JSON.stringify([shot]));
  runBlender("render.py", join(scratch, "shots.json"));
  const picture = PNG.sync.read(readFileSync(out));
  for (const isColor of [isGreen, isBlue, isRed]) expect(countPixels(picture, isColor)).toBeGreaterThan(80);
  const lowest = Math.max(...findPixels(picture, isGreen).map(([, y]) => y));
  expect(lowest, "no lamp is on a tail").toBeLessThan(100);
});
