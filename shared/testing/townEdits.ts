// Small edits to a town, for checking that work which follows them agrees with work done afresh.
import fc from "fast-check";

const KINDS = ["move", "move", "remove", "copy", "unpave", "reroute", "mess", "pin", "release", "freeze", "zone"];
const shift = fc.integer({ min: -300, max: 300 }).map((tenths) => tenths / 10);

export const townEdits = (most: number) =>
  fc.array(fc.tuple(fc.constantFrom(...KINDS), fc.nat(), shift, shift), { minLength: 2, maxLength: most });

const corner = (x, z) => [
  [x, z],
  [x + 60, z],
  [x + 60, z + 60],
];

/** `cables` are some that the town has had. `step` keeps new ids apart. */
export function editedTown(cell, [kind, choice, dx, dz], step, cables = []) {
  const index = choice % cell.buildings.length;
  const { at, yaw, ...rest } = cell.buildings[index];
  const moved = { ...rest, at: [at[0] + dx, at[1], at[2] + dz], yaw: yaw + dx };
  const rerouted = (street) => ({ ...street, points: street.points.map(([x, z]) => [x + dx / 5, z + dz / 5]) });
  const pin = ({ from, to }, i) => ({ id: `pin${step}-${i}`, from: to.id, to: from.id, banned: i % 4 === 0 });
  const wish = [{ state: "broken" }, { keepClear: true }, { mess: 0.3 }][choice % 3];
  const changes = {
    move: () => ({ buildings: cell.buildings.with(index, moved) }),
    remove: () => ({ buildings: cell.buildings.toSpliced(index, 1) }),
    copy: () => ({ buildings: [...cell.buildings, { ...moved, id: `copy${step}` }] }),
    unpave: () => ({ streets: cell.streets.slice(1) }),
    reroute: () => ({ streets: cell.streets.map((street, i) => (i === 0 ? rerouted(street) : street)) }),
    mess: () => ({ mess: 1 - Math.abs(dx) / 100 }),
    pin: () => ({ cables: [...cell.cables, ...cables.filter((_, i) => (i + choice) % 5 === 0).map(pin)] }),
    release: () => ({ cables: cell.cables.filter((_, i) => (i + choice) % 2 === 0) }),
    freeze: () => ({ frozen: [...(cell.frozen ?? []), rest.id] }),
    zone: () => ({ zones: [...(cell.zones ?? []), { id: `zone${step}`, points: corner(dx, dz), ...wish }] }),
  };
  return { ...cell, ...changes[kind]() };
}

const lineOf = ({ id, threshold, fault, from, to, state, choice }) =>
  [id, threshold, fault?.reason, fault?.at, fault?.box?.id, from.id, from.at, to.id, to.at, state, choice?.id].join(
    " ",
  );

/** All that a stringing says, as text. */
export const summaryOf = ({ stringing: { cables, dropped, banned, orphans } }) =>
  [...[cables, dropped, banned].map((list) => list.map(lineOf).join("\n")), orphans.map(({ id }) => id)].join("\n--\n");

export const bytesOfTiles = (tiles) =>
  Buffer.concat(
    tiles
      .toSorted((p, q) => p.key - q.key)
      .flatMap(({ mesh: { positions, indices } }) =>
        [positions, indices].map((all) => Buffer.from(all.slice().buffer)),
      ),
  );
