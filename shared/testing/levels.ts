// Imports generated levels in tests, and judges cables against their triangles without the project's own obstacles.

import { Ray, Triangle, Vector3 } from "three";
import { emptyProject } from "../edits/project.ts";
import { addStreets } from "../edits/streets.ts";
import { curveLength } from "../geometry/catenary.ts";
import { polylineLength } from "../geometry/vector.ts";
import { mountOf } from "../layout/placeBuilding.ts";
import { planLevel } from "../levelImport/planLevel.ts";
import { readLevel } from "../levelImport/readLevel.ts";
import { rememberedChoices } from "../levelImport/remembered.ts";
import { flatten, rootNodes } from "../models/flatten.ts";
import { trianglesOfModel } from "../models/modelTriangles.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { poledRoads } from "../pipeline/poledRoads.ts";
import { applyImport } from "../sceneImport/applyImport.ts";
import { finish } from "../util/steps.ts";
import { sceneOfObjects } from "./scenes.ts";

export const box = (at, size, shape = "box") => [at, size, shape];

export const GROUND = { name: "Ground", boxes: [box([0, -1, 0], [120, 1, 80])] };
/** Its roof overhangs its walls, so that a box around it would miss them. */
export const COTTAGE = [box([0, 0, 0], [6, 7, 6]), box([0, 7, 0], [7, 2, 7], "gable")];

/** Two rows of `count` cottages across a street along x. */
export const cottages = (count = 2) =>
  [-8, 8].flatMap((z, side) =>
    Array.from({ length: count }, (_, i) => ({
      name: `House${side * count + i + 1}`,
      boxes: COTTAGE,
      at: [i * 11, 0, z],
    })),
  );

/** Unturned objects as one mesh. */
export const joined = (name, objects) => ({
  name,
  boxes: objects.flatMap(({ boxes, at = [0, 0, 0] }) =>
    boxes.map(([own, ...rest]) => [own.map((x, i) => x + at[i]), ...rest]),
  ),
});

function atFullMess() {
  const project = emptyProject("Test");
  return { ...project, cells: [{ ...project.cells[0], id: "level", mess: 1 }] };
}

/** A level's project with its triangles, after an edit. */
export function edited(level, edit = (project) => project) {
  const project = edit(level.project);
  const [cell] = project.cells;
  const source = { ...project, meshes: level.meshes };
  const built = buildCell(source, cell);
  return { ...level, project, source, cell, built, cables: built.stringing.cables };
}

/** Imports objects, or a document, into a new project or into the one of an earlier level. */
export function importLevel(objects, { into = undefined, ...changed } = {}) {
  const document = Array.isArray(objects) ? sceneOfObjects(objects) : objects;
  const scene = readLevel(document);
  const before = into?.project ?? atFullMess();
  const [cell] = before.cells;
  const choices = { ...rememberedChoices(scene, cell.source), ...changed };
  const plan = structuredClone(planLevel(before, cell, { file: "level.glb", scene, choices }));
  const meshes = Object.fromEntries(
    plan.models.map(({ path, shape }) => [path, trianglesOfModel(scene.models.get(shape))]),
  );
  return edited({ project: before, meshes, plan, scene, document }, applyImport(cell, plan));
}

export const withRoadsTraced = (level) =>
  edited(level, addStreets("level", finish(poledRoads(level.source, level.built))));

export const rolesOf = ({ cell }) => Object.fromEntries(cell.source.objects.map(({ name, role }) => [name, role]));

/** What is wrong with a level's cables in any state, by a search of every triangle. */
export function faultsOf({ document, built }) {
  const triangles = flatten(rootNodes(document)).surfaces.flatMap(({ positions, indices }) =>
    Array.from(
      { length: indices.length / 3 },
      (_, i) => new Triangle(...[0, 1, 2].map((k) => new Vector3().fromArray(positions, indices[i * 3 + k] * 3))),
    ),
  );
  const found = new Vector3();
  const gapAt = (p) =>
    Math.min(
      ...triangles.map((each) => each.closestPointToPoint(new Vector3(...p), found).distanceTo(new Vector3(...p))),
    );
  function crosses(p, q) {
    const [from, to] = [new Vector3(...p), new Vector3(...q)];
    const ray = new Ray(from, to.clone().sub(from).normalize());
    return triangles.some(
      ({ a, b, c }) => ray.intersectTriangle(a, b, c, false, found)?.distanceTo(from) < from.distanceTo(to),
    );
  }
  const faults = [];
  for (const { cable, curve, pieces } of ["taut", "broken", "fallen"].flatMap(built.shapes)) {
    const fault = (what) => faults.push(`${cable.id}: ${what}`);
    for (const end of [cable.from, cable.to])
      if (!end.owner.automatic && gapAt(mountOf(end)) > 0.01) fault("a bracket floats");
    for (const { role, points } of pieces) {
      if (points.slice(1).some((q, i) => crosses(points[i], q))) fault(`its ${role} passes through the level`);
      if ((role === "tail" || role === "lie") && gapAt(points.at(-1)) > 0.12) fault(`its ${role} ends in the air`);
      if (role === "lie" && polylineLength(points) > 1.2 * curveLength(curve)) fault("it has stretched");
    }
  }
  return faults;
}
