import { addThing } from "../shared/edits/dressing.ts";
import { moveRoutePoint } from "../shared/edits/routes.ts";
import { runSchema } from "../shared/format/dressing.ts";
import { toWorld } from "../shared/geometry/frame.ts";
import type { Vec3 } from "../shared/geometry/vector.ts";
import { cellBuilder } from "../shared/pipeline/builtCell.ts";
import { lightsOf } from "../shared/pipeline/drawing.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { race } from "./measure.ts";
import { row } from "./table.ts";

const [SMALL, LARGE] = [10, 100];

/** One step of dragging the point between a hugging and a draped stretch, from the edit to the new tiles. */
function dragIn(blocks: number): () => () => unknown {
  const town = referenceStreet(blocks);
  const [cell] = town.cells;
  const build = cellBuilder();
  const [wall] = build(town, cell).layout.buildings.find(({ id }) => id === "house-0-2")?.boxes ?? [];
  const front = (x: number, y: number, out = 0.05): Vec3 => toWorld(wall, [x, y, wall.size[2] / 2 + out]);
  const run = runSchema.parse({
    id: "feed",
    points: [front(-2, 6), front(0, 1), front(1, 0.05, 7), front(2, 5)],
    stretches: ["hug", "drape", "hang"],
  });
  const dressed = addThing(cell.id, "runs", run)(town);
  let step = 0;
  return () => () => {
    const moved = moveRoutePoint(cell.id, "runs", run.id, 1, front((step++ % 10) / 10, 1))(dressed);
    return lightsOf(build(moved, moved.cells[0]).tiles("slack"));
  };
}

const [small, large] = race(120, dragIn(SMALL), dragIn(LARGE));
console.table([row("dragging a run's point among 120 houses, and 1,200", "ms", small, large, "at most 2")]);
