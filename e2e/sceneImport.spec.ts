import { cpSync, readdirSync } from "node:fs";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { add, distance, dot, magnitude, subtract } from "../shared/geometry/vector.ts";
import { project } from "../shared/testing/build.ts";
import { writeModel } from "../shared/testing/models.ts";
import { HOUSE, sceneOfObjects } from "../shared/testing/scenes.ts";
import { oneStep, row, undoLabels } from "./support/arranging.ts";
import { expect, spanwright, test, writeProject } from "./support/editor.ts";
import { exportHillTown } from "./support/hillTown.ts";
import { needPrograms } from "./support/programs.ts";

/** Metres from a point to the surface of a box, given as Blender lists its corners. */
function gapTo(corners, point) {
  const beyond = [1, 3, 4].map((corner) => {
    const edge = subtract(corners[corner], corners[0]);
    const along = dot(subtract(point, corners[0]), edge) / magnitude(edge);
    return Math.max(-along, along - magnitude(edge));
  });
  return Math.abs(Math.max(...beyond));
}

const cablesOf = (editor) =>
  editor.probe((probe) =>
    probe.built().stringing.cables.map(({ from, to, choice }) => ({
      ends: [from, to].map(({ id, at, owner }) => ({ id, at, on: owner.source.name })),
      pinned: Boolean(choice),
    })),
  );

async function expectEndsOnHouses(editor, houses) {
  const ends = (await cablesOf(editor)).flatMap((cable) => cable.ends).filter(({ on }) => on !== "Pole");
  expect([...new Set(ends.map(({ on }) => on))].sort()).toEqual(Object.keys(houses));
  for (const { id, at, on } of ends) expect(gapTo(houses[on], at), id).toBeLessThan(0.25);
  return ends;
}

test.describe("with Blender", () => {
  needPrograms(["blender"], ["blender", "python3-numpy"]);

  test("a level is imported, strung, changed in Blender and imported again", async ({ launch, scratch }) => {
    const file = join(scratch, "hill-town.glb");
    const houses = exportHillTown(file);
    const folder = writeProject(join(scratch, "town"), project([], {}));
    const editor = await launch(folder);
    const roleOf = (name) => editor.page.getByRole("radiogroup", { name: `Role of ${name}` });

    await editor.answerDialogsWith(file);
    await editor.press("Mod+Shift+I");
    await expect(editor.page.getByRole("dialog")).toContainText("5 buildings, 1 pole, 1 ground");
    await roleOf("Blockout").getByRole("radio", { name: "Ignored" }).click();
    await oneStep(editor, "Import scene", () => editor.button("Import").click());
    await editor.type("Mess", 1);
    const first = await editor.cell();
    expect(first.buildings.map(({ recipe, scale }) => [recipe, scale])).toEqual([
      ["house", undefined],
      ["house", [-1, 1, 1]],
      ["house", undefined],
      ["house", [1.25, 1.25, 1.25]],
      ["pole", undefined],
      ["slope", undefined],
    ]);
    expect(await editor.probe((probe) => probe.built().layout.ground(33, 7))).toBeCloseTo(3.3);
    await expectEndsOnHouses(editor, houses);

    await editor.lookFrom([28, 22, 1], [24, 6, -6]);
    await editor.press("P");
    await editor.clickAt([21, 7, -5]);
    await editor.press("W");
    await editor.clickAt([25, 5.5, -5]);
    await editor.clickAt([28, 2.8, -3]);
    await editor.press("Enter");
    await editor.press("Z");
    for (const corner of [
      [17, 1.7, -4],
      [20, 2, -4],
      [20, 2, -2],
    ])
      await editor.clickAt(corner);
    await editor.press("Enter");
    await row(editor, "House.001").click();
    await editor.press("X");
    const worked = await editor.cell();
    const held = (await cablesOf(editor)).filter(({ pinned }) => pinned);
    expect([worked.buildings[0].fixings.length, worked.wires.length, worked.zones.length]).toEqual([1, 1, 1]);
    expect(held.length).toBeGreaterThan(0);

    const steps = await undoLabels(editor);
    const moved = exportHillTown(file, "moved");
    await expect.poll(() => undoLabels(editor)).toEqual([...steps, "Import again (1 moved)"]);
    const at = add(worked.buildings[0].at, [2, 0.2, -1]).map((value) => expect.closeTo(value, 3));
    expect(await editor.cell()).toEqual({
      ...worked,
      buildings: worked.buildings.with(0, { ...worked.buildings[0], at }),
      source: {
        ...worked.source,
        objects: worked.source.objects.map((each) => (each.name === "House.001" ? { ...each, at } : each)),
      },
    });
    const idsOf = (cables) => cables.map(({ ends }) => ends.map(({ id }) => id));
    expect(idsOf((await cablesOf(editor)).filter(({ pinned }) => pinned))).toEqual(idsOf(held));
    const ends = await expectEndsOnHouses(editor, moved);

    await editor.save();
    spanwright("export", folder, "--out", join(scratch, "out"));
    const glb = readdirSync(join(scratch, "out"), { recursive: true }).find((name) => /hill-town.*\.glb$/.test(name));
    const exported = await new NodeIO().read(join(scratch, "out", glb));
    const node = exported
      .getRoot()
      .listNodes()
      .find((each) => each.getName() === "cables_taut");
    const positions = node.getMesh().listPrimitives()[0].getAttribute("POSITION");
    const vertices = Array.from({ length: positions.getCount() }, (_, i) =>
      add(positions.getElement(i, []), node.getWorldTranslation()),
    );
    for (const end of ends)
      expect(
        vertices.some((vertex) => distance(vertex, end.at) < 0.15),
        end.id,
      ).toBe(true);

    await editor.press("Mod+Z");
    expect(await editor.cell()).toEqual(worked);
  });
});

test("a scene outside the project is read only once it has been chosen", async ({ launch, scratch }) => {
  const sceneAt = (name, x) =>
    writeModel(join(scratch, name), sceneOfObjects([{ name: "Inn", boxes: HOUSE, at: [x, 0, 0] }]));
  const file = await sceneAt("level.glb", 0);
  const folder = writeProject(join(scratch, "town"), project([], {}));
  spanwright("import-scene", folder, file, "--cell", "town");
  await sceneAt("level.glb", 10);
  const editor = await launch(folder);
  const innAt = async () => (await editor.cell()).buildings[0].at[0];
  await expect(editor.page.getByText("It is outside the project.")).toBeVisible();
  const loaded = await editor.page.evaluate(async () => {
    const ticket = crypto.randomUUID();
    await window.bridge.call("imports:begin", ticket);
    return window.bridge.call("scenes:load", { ticket, file: "../level.glb" });
  });
  expect(loaded).toEqual({ ok: true });

  await editor.answerDialogsWith(file);
  await oneStep(editor, "Import again (1 moved)", () => editor.press("Mod+R"));
  await expect(editor.page.getByText("It is outside the project.")).toBeHidden();
  expect(await innAt()).toBe(12);

  await editor.page.getByLabel("Watch it").uncheck();
  await editor.answerDialogsWith(await sceneAt("other.glb", 50));
  cpSync(await sceneAt("next.glb", 20), file);
  await oneStep(editor, "Import again (1 moved)", () => editor.button("Import scene again").click());
  expect(await innAt()).toBe(22);
});

/** Makes fitting as slow as it would be for a huge scene: it does not start until the result is called. */
async function holdFitting({ app }) {
  await app.evaluate(() => {
    const { prototype } = process.getBuiltinModule("node:worker_threads").Worker;
    const [send, held] = [prototype.postMessage, []];
    let isHolding = true;
    prototype.postMessage = function (request) {
      if (isHolding && request.path?.[0] === "planImport") held.push(() => send.call(this, request));
      else send.call(this, request);
    };
    globalThis.release = () => {
      isHolding = false;
      prototype.postMessage = send;
      for (const post of held) post();
    };
  });
  return () => app.evaluate(() => globalThis.release());
}

test("a slow import shows progress, can be cancelled, and keeps an edit made meanwhile", async ({
  launch,
  scratch,
}) => {
  const folder = writeProject(join(scratch, "town"), project([], {}));
  const sceneAt = (x) =>
    writeModel(join(folder, "level.glb"), sceneOfObjects([{ name: "Inn", boxes: HOUSE, at: [x, 0, 0] }]));
  spanwright("import-scene", folder, await sceneAt(0), "--cell", "town");
  const editor = await launch(folder);
  const progress = editor.page.getByRole("progressbar", { name: "Fitting the shapes of level.glb" });
  await editor.page.getByLabel("Watch it").uncheck();
  await sceneAt(10);

  const releaseCancelled = await holdFitting(editor);
  await editor.press("Mod+R");
  await expect(progress).toBeVisible();
  await editor.page.getByRole("button", { name: /^Cancel/ }).click();
  await expect(progress).toBeHidden();
  await releaseCancelled();

  const release = await holdFitting(editor);
  await editor.press("Mod+R");
  await expect(progress).toBeVisible();
  await editor.type("Seed", 77);
  const edits = await undoLabels(editor);
  expect(edits).toHaveLength(1);
  await release();
  await expect.poll(() => undoLabels(editor)).toEqual([...edits, "Import again (1 moved)"]);
  expect(await editor.cell()).toMatchObject({ seed: 77, buildings: [{ at: [12, 0, expect.any(Number)] }] });
});
