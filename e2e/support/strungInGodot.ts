// Compares what GDScript strings with what the editor does.
import { copyFileSync } from "node:fs";
import { join } from "node:path";
import { STATES } from "../../shared/format/cell.ts";
import { curveWithBend, pointAt } from "../../shared/geometry/catenary.ts";
import { polylineEnters } from "../../shared/geometry/solid.ts";
import { add, distance, polylineLength } from "../../shared/geometry/vector.ts";
import { FORMS, ROLES, ROOM_PLACES, roomAt } from "../../shared/live/cable.ts";
import { liveCablesOf } from "../../shared/live/liveCables.ts";
import { buildCell } from "../../shared/pipeline/builtCell.ts";
import { curveIn, formIn } from "../../shared/stringing/states.ts";

/** A project in memory always says version 1, under which its newer keys would be ignored. */
const unversioned = ({ version: _, ...file }) => file;

export const descriptionOf = ({ recipes, styles, cells }) => ({
  cell: unversioned(cells[0]),
  recipes: recipes.map(unversioned),
  styles,
});

/** Puts marked_level.gd into a game, and gives what it builds these unturned buildings from, on ground of a height. */
export function markedLevelOf(game, placed, ground = 0) {
  copyFileSync(join(import.meta.dirname, "../godot4/marked_level.gd"), join(game, "marked_level.gd"));
  const raised = (point, by = 0) => add(point, [0, ground + by, 0]);
  const buildings = placed.map(({ id, boxes, fixings }) => ({
    id,
    boxes: boxes.map(({ at, size }) => ({ centre: raised(at, size[1] / 2), size })),
    fixings: fixings.map(({ kind, at }) => ({ kind, at: raised(at) })),
  }));
  return { ground, buildings };
}

const furthest = (ours, theirs) =>
  ours.length === theirs.length ? Math.max(0, ...ours.map((point, i) => distance(point, theirs[i]))) : Infinity;

const ends = (points) => [...points.slice(0, 1), ...points.slice(-1)];

const sampled = (curve) => [0, 0.25, 0.5, 0.75, 1].map((share) => pointAt(curve, share));

/** A millimetre less on every side, since Godot's points have 32 bits. */
const shrunk = ({ at, size, slopes, ...rest }) => ({
  ...rest,
  at: add(at, [0, 0.001, 0]),
  size: size.map((side) => side - 0.002),
  slopes: slopes.map((slope) => ({ ...slope, base: slope.base - 0.005 })),
});

/** `town` is what e2e/godot4/strung.gd reported. Each difference is a sentence, and `tally` is added to. */
export function differencesOf(project, town, tally) {
  const built = buildCell(project, project.cells[0]);
  const { cables, brackets, origin, styles } = liveCablesOf(built);
  if (town.errors.length > 0) return town.errors;
  const ids = cables.map(({ id }) => id);
  if (`${ids}` !== `${town.ids}`) return [`the ids differ: ${ids.length} in the editor, ${town.ids.length} in Godot`];

  const found = [];
  const check = (isRight, what) => isRight || found.push(what);
  const poles = built.layout.buildings.filter(({ automatic }) => automatic);
  check(`${poles.map(({ id }) => id)}` === `${town.poles.map(({ id }) => id)}`, "the poles differ");
  check(distance(origin, town.origin) === 0, "the origin differs");
  const bracketPoints = brackets.flatMap(({ root, at }) => [root, at]);
  check(furthest(town.brackets, bracketPoints) < 0.02, "the brackets differ");
  tally.cables += cables.length;
  tally.poles += poles.length;

  const solids = built.layout.boxes.items.map(shrunk);
  const inWorld = (points) => points.map((point) => add(point, origin));
  const isFree = (points) =>
    !polylineEnters(solids, inWorld(points)) &&
    inWorld(points).every(([x, y, z]) => y > built.layout.ground(x, z) - 0.001);

  cables.forEach(({ id, look, style, room, shapeIn }, cable) => {
    check(look === town.looks[cable] && styles[style].id === town.styles[cable], `${id} looks different`);
    const gaps = room.flatMap((bits, side) =>
      ROOM_PLACES.map((share) => roomAt(town.rooms[2 * cable + side], share) - roomAt(bits, share)),
    );
    tally.sameRooms += Number(gaps.every((gap) => Math.abs(gap) < 0.3));
    STATES.forEach((state, index) => {
      const [form, a, b, k, pieces, rank] = town.shapes[cable][index];
      const name = `${id} when ${state}`;
      const strung = built.stringing.cables[cable];
      const ours = sampled(curveWithBend(add(a, origin), add(b, origin), k));
      check(furthest(ours, sampled(curveIn(strung, state, built.style.sagScale))) < 0.001, `${name} hangs differently`);
      check(FORMS[form] === formIn(strung, state), `${name} is ${FORMS[form]}`);
      if (!pieces) return;
      const shape = shapeIn(state);
      check(`${pieces.map(([role]) => ROLES[role])}` === `${shape.pieces.map(({ role }) => role)}`, `${name}: roles`);
      shape.pieces.forEach(({ role, points }, piece) => {
        const own = pieces[piece]?.[1] ?? [];
        const isAlike =
          furthest(ends(own), ends(points)) < 0.01 &&
          Math.abs(polylineLength(own) - polylineLength(points)) < 0.05 &&
          Math.abs(rank - shape.rank) < 1e-6;
        tally.pieces++;
        tally.samePieces += Number(isAlike);
        check(own.length > 1, `the ${role} of ${name} has no length`);
        // A pinned cable may run through a wall.
        check(strung.fault || isFree(own), `the ${role} of ${name} passes through something`);
      });
    });
  });
  return found;
}
