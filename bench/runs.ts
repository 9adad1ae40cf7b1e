import { addThing } from "../shared/edits/dressing.ts";
import { emptyProject } from "../shared/edits/project.ts";
import { moveRoutePoint } from "../shared/edits/routes.ts";
import { runSchema } from "../shared/format/dressing.ts";
import type { Project } from "../shared/format/project.ts";
import { toWorld } from "../shared/geometry/frame.ts";
import type { Vec3 } from "../shared/geometry/vector.ts";
import { planLevel } from "../shared/levelImport/planLevel.ts";
import { readLevel } from "../shared/levelImport/readLevel.ts";
import { rememberedChoices } from "../shared/levelImport/remembered.ts";
import type { Model } from "../shared/models/model.ts";
import { trianglesOfModel } from "../shared/models/modelTriangles.ts";
import type { Meshes } from "../shared/obstacles/triangles.ts";
import { cellBuilder } from "../shared/pipeline/builtCell.ts";
import { lightsOf } from "../shared/pipeline/drawing.ts";
import { siteBuilder } from "../shared/pipeline/site.ts";
import { applyImport } from "../shared/sceneImport/applyImport.ts";
import { describeSnag } from "../shared/shapes/snags.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { city } from "./city.ts";
import { race } from "./measure.ts";
import { row } from "./table.ts";

/** A place in front of a wall: metres along it, up it and out from it. */
type Front = (x: number, y: number, out?: number) => Vec3;

/** One step of dragging the point between a hugging and a draped stretch, from the edit to the new tiles. */
function dragAlong(front: Front, town: Project, meshes?: Meshes): () => () => unknown {
  const [{ id: cellId }] = town.cells;
  const build = cellBuilder();
  const run = runSchema.parse({
    id: "feed",
    points: [front(-2, 6), front(0, 1), front(1, 0.05, 7), front(2, 5)],
    stretches: ["hug", "drape", "hang"],
  });
  const dressed = addThing(cellId, "runs", run)(town);
  let step = 0;
  return () => () => {
    const moved = moveRoutePoint(cellId, "runs", run.id, 1, front(1 + (step++ % 10) / 10, 1))(dressed);
    const built = build({ ...moved, meshes }, moved.cells[0]);
    const [snag] = built.runs[0].stretches.flatMap((stretch) => stretch?.snag ?? []);
    if (snag) throw new Error(`A stretch ${describeSnag(snag)}, and so would be timed as a failure.`);
    return lightsOf(built.tiles("slack"));
  };
}

function amongBoxes(blocks: number): () => () => unknown {
  const town = referenceStreet(blocks);
  const [wall] = siteBuilder()(town, town.cells[0]).layout.boxes.items.filter(({ id }) => id === "house-0-2/walls");
  return dragAlong((x, y, out = 0.05) => toWorld(wall, [x, y, wall.size[2] / 2 + out]), town);
}

/** The city's first house stands at the origin, and is 9 m deep. */
function amongTriangles(houses: number): () => () => unknown {
  const [empty, scene] = [emptyProject("City"), readLevel(city(houses))];
  const [cell] = empty.cells;
  const plan = planLevel(empty, cell, { file: "city.glb", scene, choices: rememberedChoices(scene, cell.source) });
  const meshes = Object.fromEntries(
    plan.models.map(({ path, shape }) => [path, trianglesOfModel(scene.models.get(shape) as Model)]),
  );
  return dragAlong((x, y, out = 0.05) => [x, y, 4.5 + out], applyImport(cell, plan)(empty), meshes);
}

const [fewBoxes, manyBoxes] = race(120, amongBoxes(10), amongBoxes(100));
const [fewTriangles, manyTriangles] = race(120, amongTriangles(12), amongTriangles(120));
console.table([
  row("dragging a run's point among 120 houses of boxes, and 1,200", "ms", fewBoxes, manyBoxes, "at most 2"),
  row("the same in a level of 12,000 triangles, and of 120,000", "ms", fewTriangles, manyTriangles, "at most 2"),
]);
