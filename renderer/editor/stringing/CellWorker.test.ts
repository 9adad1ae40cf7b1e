import fc from "fast-check";
import { expect, onTestFinished, test } from "vitest";
import { buildCell } from "../../../shared/pipeline/builtCell.ts";
import { lightsOf } from "../../../shared/pipeline/drawing.ts";
import { siteBuilder } from "../../../shared/pipeline/site.ts";
import { cellFindings } from "../../../shared/problems/findProblems.ts";
import { referenceStreet } from "../../../shared/testing/referenceStreet.ts";
import { bytesOfTiles, editedTown, summaryOf, townEdits } from "../../../shared/testing/townEdits.ts";
import { channelThread } from "../../workers/testing/channelThread.ts";
import { CellWorker } from "./CellWorker.ts";
import { cellJob } from "./cellJob.ts";

const town = referenceStreet(3);
const [start] = town.cells;
const { cables } = buildCell(town, start).stringing;

function connect() {
  const worker = new CellWorker(() => channelThread(cellJob(), { sliceMs: 5, graceMs: 0 }));
  onTestFinished(() => worker.stop());
  const siteOf = siteBuilder();
  return { worker, string: (cell, state, source = town) => worker.string(source, siteOf(source, cell), state) };
}

test("after any run of edits, waited for or not, the worker's cables and tiles are those of stringing afresh", async () => {
  const moments = fc.array(fc.tuple(fc.boolean(), fc.constantFrom("slack", "broken")), { minLength: 5, maxLength: 5 });
  await fc.assert(
    fc.asyncProperty(townEdits(5), moments, async (edits, looks) => {
      const { string } = connect();
      let cell = start;
      for (const [step, edit] of edits.entries()) {
        const [waits, state] = looks[step];
        const strung = string(cell, state);
        if (waits) summaryOf((await strung).built);
        cell = editedTown(cell, edit, step, cables);
      }
      const [{ built }, fresh] = [await string(cell, "broken"), buildCell(town, cell)];
      expect(summaryOf(built)).toBe(summaryOf(fresh));
      expect(built.stringing.count).toBe(fresh.stringing.cables.length);
      expect(bytesOfTiles(built.tiles("broken")).equals(bytesOfTiles(fresh.tiles("broken")))).toBe(true);
      expect(lightsOf(built.tiles("broken"))).toEqual(lightsOf(fresh.tiles("broken")));
    }),
    { seed: 3, numRuns: 8, endOnFailure: true },
  );
});

test("a state that has been seen stays drawn, and after an edit keeps the tiles that are far from it", async () => {
  const { string } = connect();
  const taut = (await string(start, "taut")).built.tiles("taut");
  const both = await string(start, "slack");
  expect(both.drawn).toEqual(["taut", "slack"]);
  expect(both.built.tiles("taut").map((tile) => taut.includes(tile))).not.toContain(false);

  const moved = editedTown(start, ["move", 0, 0.5, 0], 0);
  expect((await string(moved, "slack")).drawn).toEqual(["slack"]);
  const again = (await string(moved, "taut")).built.tiles("taut");
  expect(again.filter((tile) => taut.includes(tile)).length).toSatisfy((kept) => kept > 0 && kept < again.length);
});

test("a style that is changed and changed back is drawn whole again", async () => {
  const { string } = connect();
  const first = bytesOfTiles((await string(start, "taut")).built.tiles("taut"));
  const thick = { ...town, styles: [{ ...town.styles[0], radius: 0.05 }] };
  expect(bytesOfTiles((await string(start, "taut", thick)).built.tiles("taut")).equals(first)).toBe(false);
  expect(bytesOfTiles((await string(start, "taut")).built.tiles("taut")).equals(first)).toBe(true);
});

test("the worker finds a cell's problems", async () => {
  const { worker, string } = connect();
  const cell = editedTown(editedTown(start, ["pin", 0, 0, 0], 0, cables), ["remove", 2, 0, 0], 1);
  const findings = await worker.findings(town, await string(cell, "taut"));
  expect(findings.map(({ rule }) => rule)).toContain("orphanChoice");
  expect(findings).toEqual(cellFindings(buildCell(town, cell), town));
});
