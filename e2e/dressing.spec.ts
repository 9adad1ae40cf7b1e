import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { recipe } from "../shared/testing/build.ts";
import { twoHouses } from "../shared/testing/dressing.ts";
import { holding, near, oneStep, row, selectedIds } from "./support/arranging.ts";
import { copySample, differingPixels, expect, readJson, spanwright, test, writeProject } from "./support/editor.ts";

test.slow();

const cablesOf = (editor) =>
  editor.probe((probe) =>
    probe.built().stringing.cables.map(({ id, kind, run, style }) => ({ id, kind, run, style: style?.id })),
  );
const choose = (editor, label, value) => editor.page.getByLabel(label, { exact: true }).selectOption(value);
const runNamed = async (editor, name) => (await editor.cell()).runs.find((run) => run.name === name);
const snags = (editor) =>
  editor.probe((probe) => probe.built().runs.flatMap(({ stretches }) => stretches.flatMap(({ snag }) => snag ?? [])));

async function clickAll(editor, ...points) {
  for (const point of points) await editor.clickAt(point);
}

test("a town gets bunting, a power line, more cables by brush and tighter rules", async ({ launch, scratch }) => {
  const editor = await launch(copySample("old-town", join(scratch, "project")));
  await editor.lookFrom([0, 60, 1], [0, 0, 0]);
  const before = await cablesOf(editor);

  await test.step("bunting over one square of a telegraph town", async () => {
    const plain = await editor.picture();
    await editor.press("Z");
    await clickAll(editor, [-10, 0, -5], [8, 0, -5], [8, 0, 5], [-10, 0, 5]);
    await editor.press("Enter");
    await editor.page.getByLabel("Own mess").uncheck();
    await oneStep(editor, "Change zone style", () => choose(editor, "Own style", "fantasy"));
    const after = await cablesOf(editor);
    expect(after.map(({ id }) => id)).toEqual(before.map(({ id }) => id));
    expect(new Set(after.map(({ style }) => style))).toEqual(new Set([undefined, "fantasy"]));
    expect(differingPixels(await editor.picture(), plain)).toBeGreaterThan(2000);
  });

  await test.step("the brush thins cables, as one step", async () => {
    await editor.page.getByLabel("Viewport").hover();
    await editor.press("A");
    await oneStep(editor, "Thin cables", () => holding(editor, "Shift", () => editor.drag([14, 0, 0], [24, 0, 0])));
    expect((await cablesOf(editor)).length).toBeLessThan(before.length - 3);
    await editor.press("Mod+Z");
    await editor.press("V");
  });

  await test.step("a rule shows what it drops", async () => {
    await editor.press("Escape");
    await editor.page.getByRole("slider", { name: "Over streets" }).focus();
    const dropped = editor.page.getByLabel("Dropped", { exact: true });
    const atFirst = Number.parseInt(await dropped.textContent(), 10);
    await oneStep(editor, "Change over streets", () => editor.press("PageUp"));
    await expect.poll(async () => Number.parseInt(await dropped.textContent(), 10)).toBeGreaterThan(atFirst);
  });

  await test.step("a power line across a field, with poles 40 m apart and a branch", async () => {
    await editor.lookFrom([90, 68, 108], [90, 0, 10]);
    await editor.page.getByLabel("Viewport").hover();
    await editor.press("Shift+P");
    await editor.type("Pole every", 40);
    await clickAll(editor, [50, 0, 20], [130, 0, 20], [130, 0, -20]);
    await oneStep(editor, "Draw pole line", () => editor.press("Enter"));
    await editor.page.getByLabel("Stays").check();
    await editor.page.getByLabel("Viewport").hover();
    await editor.press("Shift+P");
    await clickAll(editor, [90, 4, 20], [90, 0, -15]);
    await editor.press("Enter");
    const lines = await editor.probe((probe) => probe.built().layout.poleLines.map(({ poles }) => poles.length));
    const count = (probe, kind) =>
      probe.built().stringing.cables.filter((cable) => cable.kind === kind && cable.from.at[0] > 40).length;
    expect([lines.sort(), await editor.probe(count, "line"), await editor.probe(count, "stay")]).toEqual([
      [2, 4],
      12,
      3,
    ]);
  });

  await test.step("a line branches from a street's pole", async () => {
    const { id, at } = await editor.probe((probe) => {
      const { id, frame } = probe
        .built()
        .layout.buildings.findLast(({ automatic, source }) => automatic && !source.line);
      return { id, at: frame.at };
    });
    await editor.lookFrom([at[0] + 30, 16, 0], [at[0], 4, at[2]]);
    await editor.page.getByLabel("Viewport").hover();
    await editor.press("Shift+P");
    await clickAll(editor, [at[0], 7, at[2]], [at[0] + 8, 0, 0]);
    await oneStep(editor, "Draw pole line", () => editor.press("Enter"));
    const firsts = await editor.probe((probe) => probe.built().layout.poleLines.map(({ poles }) => poles[0].id));
    expect(firsts).toContain(id);
    await editor.lookFrom([90, 68, 108], [90, 0, 10]);
  });

  await test.step("a pole is moved, turned and removed", async () => {
    await editor.press("Escape");
    await oneStep(editor, "Move pole", () => editor.drag([130, 4, -20], [125, 4, -20]));
    const [id] = await selectedIds(editor);
    const place = (probe, pole) => probe.built().layout.buildings.find((each) => each.id === pole)?.frame.at;
    expect(await editor.probe(place, id)).toEqual(near([125, 0, -20]));
    await oneStep(editor, "Turn pole", () => editor.press("Q"));
    await oneStep(editor, "Delete pole", () => editor.press("Delete"));
    expect(await editor.probe(place, id)).toBeUndefined();
  });

  await editor.save();
  expect(readJson(scratch, "project/cells/high-street.json")).toMatchObject({
    version: 2,
    poles: [{ removed: true }],
  });
});

function twoCells() {
  const whole = twoHouses({ style: "steampunk", mess: 1 });
  const fuseBox = recipe("fuse-box", [{ id: "case", at: [0, 0, 0], size: [0.3, 0.7, 0.6], color: "#4d5a52" }], "prop");
  whole.cells[0].buildings.push({ id: "fuses", recipe: "fuse-box", at: [3.15, 1, -10], yaw: 0 });
  const next = {
    ...whole.cells[0],
    id: "west",
    buildings: [{ id: "mill", recipe: "house", at: [40, 0, -10], yaw: 0 }],
  };
  return { ...whole, styles: [], recipes: [fuseBox, ...whole.recipes], cells: [whole.cells[0], next] };
}

test("runs hug into a fuse box, hang low, tie on and cross into the next cell", async ({ launch, scratch }) => {
  const folder = writeProject(join(scratch, "project"), twoCells());
  const editor = await launch(folder);
  await editor.lookFrom([17, 7, 2], [0, 3, -3]);

  await test.step("a cable clipped along a wall into a fuse box", async () => {
    await editor.press("J");
    await editor.clickAt([0, 7, -5.85]);
    await editor.press("Tab");
    await clickAll(editor, [1, 2.3, -6], [3, 2.3, -10]);
    await editor.moveTo([3.2, 1.7, -10]);
    await editor.clickAt([3.2, 1.7, -10]);
    await oneStep(editor, "Draw run", () => editor.press("Enter"));
    const { points, stretches } = await runNamed(editor, "Run 1");
    expect([points.map((point) => point.fixing ?? point.building), stretches]).toEqual([
      ["bakery/walls/eave", "bakery", "bakery", "fuses"],
      ["hug", "hug", "hug"],
    ]);
    await oneStep(editor, "Move run point", () => editor.drag([1, 2.3, -5.95], [-1, 2, -6]));
    expect((await runNamed(editor, "Run 1")).points[1]).toEqual({ building: "bakery", at: near([-1, 2, 4]) });
    expect(await snags(editor)).toEqual([]);
  });

  await test.step("a low washing line, with its sag set by dragging", async () => {
    await editor.lookFrom([20, 5, 0], [0, 3, 0]);
    await editor.press("J");
    await editor.press("Tab");
    await editor.press("Tab");
    await clickAll(editor, [2.2, 1.8, -6], [2.2, 1.8, 6], [2.2, 1.8, 6]);
    const middle = await editor.probe(
      (probe) => probe.built().runs.find(({ run }) => run.name === "Run 2").stretches[0].cables[0].sags.taut,
    );
    await oneStep(editor, "Change sag", () => editor.drag([2.2, 1.8 - 11.9 * middle, 0], [2.2, 0.85, 0]));
    expect((await runNamed(editor, "Run 2")).sags).toEqual([expect.closeTo(0.08, 1)]);
    await oneStep(editor, "Change stretch", () => editor.press("Tab"));
    expect((await runNamed(editor, "Run 2")).stretches).toEqual(["hug"]);
    await editor.press("Mod+Z");
  });

  await test.step("tying on to an automatic cable pins it", async () => {
    const on = await editor.probe(
      (probe) =>
        probe
          .built()
          .shapes("taut")
          .find(({ cable }) => cable.kind === "span").pieces[0].points[3],
    );
    await editor.press("J");
    await clickAll(editor, on, [8, 0, 2]);
    await oneStep(editor, "Draw run", () => editor.press("Enter"));
    expect((await runNamed(editor, "Run 3")).points[0].cable).toBe((await editor.cell()).cables[0].id);
  });

  await test.step("a cable into the next cell", async () => {
    await editor.lookFrom([20, 22, 56], [20, 4, -6]);
    await editor.press("Shift+N");
    await editor.press("J");
    await clickAll(editor, [0, 7, -5.85], [40, 7, -5.85]);
    await editor.press("Enter");
    expect((await runNamed(editor, "Run 4")).points[1]).toEqual({
      cell: "west",
      fixing: "mill/walls/eave",
      near: [40, 7, -5.85],
    });
  });

  await test.step("a run is duplicated", async () => {
    await row(editor, "Run 2").click();
    await oneStep(editor, "Duplicate run", () => editor.press("Mod+D"));
    expect((await editor.cell()).runs).toHaveLength(5);
    await editor.press("Mod+Z");
  });

  await test.step("the export follows the other cell", async () => {
    await editor.save();
    const { id } = await runNamed(editor, "Run 4");
    const farEnd = () => {
      spanwright("export", folder, "--out", join(scratch, "out"), "--cell", "town");
      const { cables, fixings } = readJson(scratch, "out/town.cell.json");
      return fixings.find((fixing) => fixing.id === cables.find(({ run }) => run === id).to).at;
    };
    expect(farEnd()).toEqual([40, 7, -5.85]);
    const west = readJson(folder, "cells/west.json");
    west.buildings[0].at[0] = 44;
    writeFileSync(join(folder, "cells/west.json"), JSON.stringify(west));
    expect(farEnd()).toEqual([44, 7, -5.85]);
    await expect
      .poll(() =>
        editor.probe((probe, run) => probe.built().stringing.cables.find((cable) => cable.run === run).to.at[0], id),
      )
      .toBe(44);
  });
});
