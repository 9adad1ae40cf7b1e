import { resetLimits, setLimits } from "../edits/budget.ts";
import * as buildings from "../edits/buildings.ts";
import * as cables from "../edits/cables.ts";
import { clipOf, parseClip, pasteClip, withNewIds } from "../edits/clip.ts";
import { addFixing, changeFixing, removeFixing, spotOf } from "../edits/fixings.ts";
import { freezeBuildings, thawBuildings } from "../edits/freeze.ts";
import { moveGroup } from "../edits/motion.ts";
import { duplicatedPart, newPart } from "../edits/newParts.ts";
import * as parameters from "../edits/parameters.ts";
import * as parts from "../edits/parts.ts";
import * as projects from "../edits/project.ts";
import { removeGroup } from "../edits/remove.ts";
import * as streets from "../edits/streets.ts";
import { putStyle, removeStyle } from "../edits/styles.ts";
import { dropToGround, setTerrain } from "../edits/terrain.ts";
import * as wires from "../edits/wires.ts";
import * as zones from "../edits/zones.ts";
import { FIXING_KINDS, RECIPE_KINDS } from "../format/recipe.ts";
import { roll } from "../geometry/hash.ts";
import { round } from "../geometry/vector.ts";
import { BUILT_IN_STYLES } from "../layout/builtIn.ts";
import { lineStreets } from "../layout/frontage.ts";
import { layOut } from "../layout/layout.ts";
import { buildCell } from "../pipeline/builtCell.ts";
import { applyImport } from "../sceneImport/applyImport.ts";
import { planImport } from "../sceneImport/planImport.ts";
import { readScene } from "../sceneImport/readScene.ts";
import { LISTS } from "../things/things.ts";
import { newId } from "../util/ids.ts";
import { HOUSE, sceneOfObjects } from "./scenes.ts";

const NAMES = ["Inn", 'a "quoted" \\ name', "// not a comment", "Café 橋 🏠", "con", "two\nlines"];

class NothingToChoose extends Error {}

/** Ways to choose things in a project. One seed gives one run of choices. */
function chooser(project, seed) {
  let draws = 0;
  const random = () => roll(seed, draws++);
  const anyOf = (items) => {
    if (items.length === 0) throw new NothingToChoose();
    return items[Math.floor(random() * items.length)];
  };
  const number = (least = -30, most = 30) => round(least + (most - least) * random(), 2);
  const some = (items) => items.filter(() => random() < 0.5).map(({ id }) => id);
  const cell = project.cells.length > 0 ? anyOf(project.cells) : projects.emptyCell("None");
  const layout = layOut(cell, project.recipes, { poleEvery: 0 });
  const group = () => Object.fromEntries(LISTS.map((list) => [list, some(cell[list] ?? [])]));
  const point = () => [number(), number(0, 9), number()];
  const fixing = () => anyOf(layout.fixings);
  return {
    ...{ project, cell, layout, random, anyOf, number, some, group, point, fixing },
    id: () => newId(anyOf(NAMES), random),
    name: () => anyOf([...NAMES, undefined]),
    plan: () => [number(), number()],
    scope: () => anyOf(["building", "recipe"]),
    recipe: () => anyOf(project.recipes),
    building: () => [cell.id, anyOf(cell.buildings).id],
    part: (recipe = anyOf(project.recipes)) => [recipe.id, anyOf(recipe.parts).id],
    ends: () => [fixing().id, fixing().id],
    clip: () => clipOf(cell, project.recipes, group(), layout),
    wirePoint: () =>
      anyOf([point, () => ({ fixing: fixing().id }), () => ({ building: fixing().owner.id, at: point() })])(),
    pointOf(items) {
      const { id, points } = anyOf(items);
      return [cell.id, id, anyOf([...points.keys()])];
    },
  };
}

export const EDIT_MAKERS = {
  renameProject: (c) => projects.renameProject(c.anyOf(NAMES)),
  addCell: (c) => projects.addCell({ ...projects.emptyCell(c.anyOf(NAMES)), id: c.id() }),
  copyCell: (c) => projects.addCell({ ...projects.copyOf(c.cell, c.project.cells), id: c.id() }),
  removeCell: (c) => projects.removeCell(c.anyOf(c.project.cells.slice(1)).id),
  changeCell: (c) =>
    projects.changeCell(c.cell.id, { name: c.name(), mess: c.number(0, 1), state: c.anyOf(["taut", "fallen"]) }),
  addRecipe: (c) => projects.addRecipe({ ...projects.plainRecipe(c.anyOf(NAMES), c.anyOf(RECIPE_KINDS)), id: c.id() }),
  copyRecipe: (c) => projects.addRecipe({ ...projects.copyOf(c.recipe(), c.project.recipes), id: c.id() }),
  renameRecipe: (c) => projects.renameRecipe(c.recipe().id, c.name()),
  removeRecipe: (c) => projects.removeRecipe(c.recipe().id),
  addBuilding: (c) => buildings.addBuildings(c.cell.id, [{ id: c.id(), recipe: c.recipe().id, at: c.point(), yaw: 0 }]),
  renameBuilding: (c) => buildings.changeBuilding(...c.building(), { name: c.name() }),
  override: (c) => buildings.overrideParameter(...c.building(), "width", c.anyOf([c.number(4, 16), undefined])),
  swapRecipe: (c) => buildings.swapRecipe(...c.building(), c.recipe()),
  restoreFixings: (c, on = c.anyOf(c.cell.buildings.filter(({ off }) => off))) =>
    buildings.restoreFixings(c.cell.id, on.id, [c.anyOf(on.off)]),
  removeBuildings: (c) => buildings.removeBuildings(c.cell.id, c.some(c.cell.buildings)),
  move: (c) =>
    moveGroup(c.cell.id, c.group(), { shift: c.point(), yaw: c.anyOf([0, 180, c.number()]) }, c.layout.ground),
  paste: (c) => pasteClip(c.anyOf(c.project.cells).id, withNewIds(parseClip(JSON.stringify(c.clip())), c.random)),
  remove: (c) => removeGroup(c.cell.id, c.group()),
  addStreet: (c) => streets.addStreet(c.cell.id, { id: c.id(), points: [c.plan(), c.plan()], width: 6 }),
  changeStreet: (c) =>
    streets.changeStreet(c.cell.id, c.anyOf(c.cell.streets).id, { name: c.name(), width: c.number(1, 9) }),
  moveStreetPoint: (c) => streets.moveStreetPoint(...c.pointOf(c.cell.streets), c.plan()),
  insertStreetPoint: (c) => streets.insertStreetPoint(...c.pointOf(c.cell.streets), c.plan()),
  removeStreetPoint: (c) => streets.removeStreetPoint(...c.pointOf(c.cell.streets)),
  lineStreets: (c) =>
    buildings.addBuildings(
      c.cell.id,
      lineStreets(c.cell.streets, c.layout, [c.recipe()], { sides: "left", setback: 2, gap: 9 }, c.random),
    ),
  addWire: (c) => wires.addWire(c.cell.id, { ...wires.newWire([c.wirePoint(), c.wirePoint()]), id: c.id(), seed: 1 }),
  changeWire: (c) =>
    wires.changeWire(c.cell.id, c.anyOf(c.cell.wires).id, { gravity: c.anyOf([5, c.number()]), name: c.name() }),
  moveWirePoint: (c) => wires.moveWirePoint(...c.pointOf(c.cell.wires), c.wirePoint()),
  insertWirePoint: (c) => wires.insertWirePoint(...c.pointOf(c.cell.wires), c.wirePoint()),
  removeWirePoint: (c) => wires.removeWirePoint(...c.pointOf(c.cell.wires)),
  addFixing: (c, on = c.fixing()) =>
    addFixing(c.cell.id, on.owner, c.scope(), spotOf(on), c.id(), c.anyOf(FIXING_KINDS)),
  moveFixing: (c, on = c.fixing()) =>
    changeFixing(c.cell.id, on, c.scope(), { spot: spotOf(c.anyOf(on.owner.fixings)) }).edit,
  removeFixing: (c) => removeFixing(c.cell.id, c.fixing(), c.scope()),
  chooseCable: (c) => cables.chooseCable(c.cell.id, c.ends(), { sag: c.anyOf([c.number(0, 1), undefined]) }),
  banCable: (c) => cables.banCable(c.cell.id, c.ends()),
  removeChoice: (c) => cables.removeChoice(c.cell.id, c.anyOf(c.cell.cables).id),
  scaleBuilding: (c) => buildings.changeBuilding(...c.building(), { scale: c.anyOf([[-1, 2, 1], undefined]) }),
  freeze: (c) => freezeBuildings(buildCell(c.project, c.cell), c.some(c.cell.buildings)),
  thaw: (c) => thawBuildings(c.cell.id, c.some(c.cell.buildings)),
  addZone: (c) => zones.addZone(c.cell.id, { id: c.id(), points: [c.plan(), c.plan(), c.plan(), c.plan()], mess: 1 }),
  changeZone: (c) =>
    zones.changeZone(c.cell.id, c.anyOf(c.cell.zones ?? []).id, {
      name: c.name(),
      state: c.anyOf(["fallen", undefined]),
    }),
  moveZonePoint: (c) => zones.moveZonePoint(...c.pointOf(c.cell.zones ?? []), c.plan()),
  insertZonePoint: (c) => zones.insertZonePoint(...c.pointOf(c.cell.zones ?? []), c.plan()),
  removeZonePoint: (c) => zones.removeZonePoint(...c.pointOf(c.cell.zones ?? [])),
  setTerrain: (c) =>
    setTerrain(c, c.anyOf([{ origin: c.plan(), spacing: 20, heights: [c.point(), c.point()] }, undefined])),
  dropToGround: (c) => dropToGround(c, c.some(c.cell.buildings)),
  importScene: (c, objects = [{ name: c.anyOf(NAMES), boxes: HOUSE, at: c.point(), yaw: c.number() }]) =>
    applyImport(
      c.cell,
      planImport(c.project, c.cell, { file: "level.glb", scene: readScene(sceneOfObjects(objects)) }),
    ),
  addPart: (c, on = c.recipe()) => parts.addParts(on.id, [newPart(on, c.anyOf(["box", "gable", "hip", "cylinder"]))]),
  copyPart: (c, on = c.recipe()) => parts.addParts(on.id, duplicatedPart(on, c.anyOf(on.parts))),
  movePart: (c) => parts.movePart(...c.part(), c.point()),
  growPart: (c) => parts.resizePart(...c.part(), { axis: c.anyOf([0, 1, 2]), side: c.anyOf([1, -1]) }, c.number(0, 3)),
  removePart: (c) => parts.removePart(...c.part()),
  addParameter: (c) => parameters.addParameter(c.recipe().id, { id: `p${c.id().slice(-6)}`, value: c.number() }),
  renameParameter: (c) => parameters.renameParameter(c.recipe().id, "width", "span"),
  removeParameter: (c) => parameters.removeParameter(c.recipe().id, "width"),
  setLimits: (c) => c.anyOf([setLimits({ cables: c.number(0, 500) }), resetLimits]),
  putStyle: (c) => putStyle({ ...c.anyOf(BUILT_IN_STYLES), sagScale: c.number(0.1, 5) }),
  removeStyle: (c) => removeStyle(c.anyOf(c.project.styles).id),
};

/** The named kind of edit, aimed at random. It changes nothing if the project has nothing to aim it at. */
export const randomEdit = (kind, seed) => (project) => {
  try {
    return EDIT_MAKERS[kind](chooser(project, seed))(project);
  } catch (error) {
    if (error instanceof NothingToChoose) return project;
    throw error;
  }
};
