// One imported Godot 4 game for all the tests that only read it, since an import takes ten seconds.
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { facingWalls, project, recipe } from "../../shared/testing/build.ts";
import { referenceStreet } from "../../shared/testing/referenceStreet.ts";
import { test as base, ROOT, spanwright, writeProject } from "./editor.ts";
import { gameOf } from "./godot.ts";

/** Godot would take a node of this name for a collision shape. */
export const WIRE = 'lift "A"-col';

/** One cable between two walls, which parts when it is broken, and a wire. */
export const oneBreak = (changes = {}) =>
  facingWalls(20, 10, {
    id: "break",
    mess: 0,
    state: "broken",
    cables: [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", fate: "break" }],
    wires: [{ id: WIRE, points: [2, 10].map((x) => [x, 2, -8]), pulse: true, radius: 0.04 }],
    ...changes,
  });

/** A raft that is moored by the middle of a wire, a winch, and a tank that is turned, stretched and mirrored. */
const dock = () =>
  project([recipe("block", [{ id: "body", at: [0, 0, 0], size: [4, 2, 4], color: "#b07040" }], "prop")], {
    id: "dock",
    seas: [{ id: "sea", at: [0, 0, 30], size: [30, 30], waveSize: [0.07, 1, 0.07] }],
    winches: [{ id: "hoist", at: [20, 30, 0], length: 5 }],
    buildings: [
      { id: "raft", recipe: "block", at: [0, 0, 30], float: { length: 4, width: 4 } },
      { id: "tank", recipe: "block", at: [0, 0, 0], yaw: 30, scale: [-2, 3, 1], dent: {} },
    ],
    wires: [{ id: "line", points: [[-8, 3, 28], { building: "raft", at: [0, 3, 0] }, [5, 3, 38]], amplitude: 0.2 }],
  });

export const test = base.extend({
  game: [
    // biome-ignore lint/correctness/noEmptyPattern: Playwright reads a fixture's needs from this pattern.
    async ({}, use) => {
      const folder = mkdtempSync(join(tmpdir(), "spanwright-"));
      const others = [oneBreak(), oneBreak({ id: "empty", cables: [], wires: [] }), dock()].map((each, index) =>
        writeProject(join(folder, `project-${index}`), each),
      );
      for (const source of [...others, join(ROOT, "resources/samples/harbour")]) {
        spanwright("export", source, "--out", join(folder, "game"), "--demo", "4", "--collision");
      }
      spanwright("export", others[0], "--out", join(folder, "game/live"), "--live", "--buildings");
      await use(gameOf(folder, referenceStreet()));
      rmSync(folder, { recursive: true, force: true });
    },
    { scope: "worker", timeout: 600_000 },
  ],
});
