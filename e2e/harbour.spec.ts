import { join } from "node:path";
import { distance } from "../shared/geometry/vector.ts";
import { harbourProject } from "../shared/testing/harbour.ts";
import { copySample, differingPixels, expect, readJson, test, writeProject } from "./support/editor.ts";

test.describe.configure({ timeout: 600_000 });

/** Pauses, and moves the clock on by hand. */
const skip = (editor, seconds) =>
  editor.probe(async (probe, by) => {
    probe.seek(probe.clock().time + by);
    await probe.harbour().ready;
  }, seconds);

const undoLabels = (editor) => editor.probe((probe) => probe.undoLabels());
const winchOf = (editor) => editor.probe((probe) => probe.harbour().view.winches[0]);
const fact = (editor, name) => editor.page.getByRole("status", { name, exact: true });

test("the sample plays: boats bob, the winch runs to both limits, and a dent appears and resets", async ({
  launch,
  scratch,
}) => {
  const editor = await launch(copySample("harbour", join(scratch, "harbour")));
  const { keyboard, mouse } = editor.page;
  const saved = await editor.cell();
  const rapierRequests = [];
  editor.page.on("request", (request) => /rapier/.test(request.url()) && rapierRequests.push(request.url()));

  await test.step("boats bob, with their lines", async () => {
    const read = () =>
      editor.probe((probe) => {
        const harbour = probe.harbour();
        const line = harbour.moorings.get("tug-bow").geometry.attributes.position;
        const { x, y, z } = harbour.props.get("tug").position;
        return { y, water: harbour.heightAt(x, z), line: line.getY(line.count - 1) };
      });
    const before = await read();
    expect(rapierRequests).toEqual([]);
    await skip(editor, 2);
    const after = await read();
    expect(rapierRequests, "physics is loaded when play begins, and not before").toHaveLength(1);
    expect(Math.abs(after.y - before.y)).toBeGreaterThan(0.05);
    expect(Math.abs(after.line - before.line)).toBeGreaterThan(0.02);
    for (const { y, water } of [before, after]) expect(y).toBeCloseTo(water - 0.6, 6);
  });

  await editor.lookFrom([9, 4.5, 1], [3.5, 1.5, -4]);
  await test.step("I and O run the winch while they are held", async () => {
    await editor.clickAt((await winchOf(editor)).load.at);
    await keyboard.down("i");
    await skip(editor, 6);
    await keyboard.up("i");
    await expect(fact(editor, "Rope out")).toHaveText("1.00 m");
    await expect(fact(editor, "Stiffness")).toHaveText("107,654 N/m");
    await keyboard.down("o");
    await skip(editor, 0.5);
    await keyboard.up("o");
    const { length } = await winchOf(editor);
    await skip(editor, 1);
    expect(length).toBeGreaterThan(1.9);
    expect(await winchOf(editor)).toMatchObject({ length, run: 0 });
    await editor.button("Pay out").click();
    await skip(editor, 10);
    await expect(fact(editor, "Rope")).toHaveText("20.00 m");
    await editor.button("Reset play").click();
    await expect(fact(editor, "Rope")).toHaveText("10.40 m");
  });

  await test.step("a load that is drawn back and let go dents the container", async () => {
    await editor.lookFrom([5.5, 4, 7], [5.5, 2, -3.6]);
    await editor.drag((await winchOf(editor)).load.at, [10, 2.8, -3.6], { release: false });
    await skip(editor, 2);
    expect((await winchOf(editor)).load.at[0]).toBeGreaterThan(9);
    await mouse.up();
    await skip(editor, 3.5);
    await expect(fact(editor, "New dents")).toHaveText(/^[1-9] new dent/);
    await editor.press("Escape");
    await editor.lookFrom([9, 3, -7], [3.6, 1.5, -3.8]);
    await mouse.move(0, 0);
    const dented = await editor.picture();
    await editor.button("Reset dents").click();
    await expect(fact(editor, "New dents")).toHaveText("0 new dents");
    await mouse.move(0, 0);
    expect(differingPixels(dented, await editor.picture())).toBeGreaterThan(2000);
  });

  expect(await editor.cell(), "playing never changes the document").toEqual(saved);
  expect(await undoLabels(editor)).toEqual([]);
});

test("a harbour is built with the tools, undone step by step and saved", async ({ launch, scratch }) => {
  const buildings = [
    { id: "boat", recipe: "boat", at: [-6, 0, 8] },
    { id: "box", recipe: "crate", at: [6, 0, -4], yaw: 30, scale: [2, 1, 1] },
  ];
  const folder = writeProject(join(scratch, "project"), harbourProject({ buildings }));
  const editor = await launch(folder);
  const tick = (name) => editor.page.getByRole("checkbox", { name }).check();
  await editor.lookFrom([0, 22, 32], [0, 0, 2]);

  await test.step("a sea is drawn, resized and refused a billion cubes", async () => {
    await editor.press("K");
    await editor.drag([-10, 0, 2], [4, 0, 10], { release: false });
    await editor.press("Escape");
    await editor.page.mouse.up();
    expect((await editor.cell()).seas).toBeUndefined();
    await editor.drag([-10, 0, 2], [6, 0, 12]);
    await editor.drag([6, 0, 12], [8, 0, 14]);
    expect((await editor.cell()).seas).toMatchObject([{ at: [-1, -1.5, 8], size: [18, 12] }]);
    await editor.type("Size X", 1e9);
    await expect(editor.page.getByText("The most is 1024.")).toBeVisible();
    await editor.field("Size X").press("Escape");
    await editor.type("Wave height", 1);
  });

  await test.step("each cube's top is drawn within 1 mm of the sea's height, in one call", async () => {
    await skip(editor, 36_000.3);
    const drawn = await editor.probe(async (probe) => {
      const harbour = probe.harbour();
      const [sea] = harbour.seas.values();
      const [renderer, , view] = await new Promise((done) => {
        sea.onAfterRender = (...given) => done(given);
        harbour.onReady();
      });
      const gl = renderer.getContext();
      const pixel = new Uint8Array(4);
      const seen = [];
      for (let i = 0; i < 12; i++) {
        const [x, z] = [-9.5 + i, 2.5 + ((i * 5) % 12)];
        // A far plane just over a top hides it, and one just under shows it.
        for (const far of [0.999, 1.001]) {
          const camera = Object.assign(view.clone(), { fov: 5, near: 0.5, far });
          camera.position.set(x, harbour.heightAt(x, z) + 1, z);
          camera.rotation.set(-Math.PI / 2, 0, 0);
          camera.updateProjectionMatrix();
          renderer.render(sea, camera);
          gl.readPixels(
            gl.drawingBufferWidth >> 1,
            gl.drawingBufferHeight >> 1,
            1,
            1,
            gl.RGBA,
            gl.UNSIGNED_BYTE,
            pixel,
          );
          seen.push(pixel[3] > 0);
        }
      }
      return { seen, calls: renderer.info.render.calls };
    });
    expect(drawn).toEqual({ seen: Array.from({ length: 24 }, (_, i) => i % 2 === 1), calls: 1 });
    await editor.press("Shift+Space");
  });

  await test.step("a boat floats, and a winch is hung and moved", async () => {
    await editor.clickAt([-6, 1, 8]);
    await tick("Floats");
    await editor.type("Tilt severity", 0.5);
    expect((await editor.cell()).buildings[0].float).toEqual({ length: 6, width: 2, tiltSeverity: 0.5, draft: 0.25 });
    await editor.press("Escape");
    await editor.page.getByLabel("Viewport").click({ position: { x: 400, y: 70 } });
    await editor.press("L");
    await editor.clickAt([-4, 0, -2]);
    await expect(fact(editor, "Stiffness")).toHaveText("145,869 N/m");
    const { top } = await winchOf(editor);
    expect(distance(top, [-4, 8, -2])).toBeLessThan(0.2);
    await editor.drag(top, [top[0] + 3, top[1], top[2]]);
    expect((await winchOf(editor)).top[0]).toBeCloseTo(top[0] + 3, 0);
  });

  await test.step("a dropped ball's dent is kept", async () => {
    await editor.clickAt([6, 2, -4]);
    await tick("Dentable");
    await editor.page.getByRole("checkbox", { name: "Dentable" }).blur();
    await editor.press("U");
    await editor.clickAt([6, 2, -4]);
    await skip(editor, 3);
    await editor.button("Keep dents").click();
    await expect(fact(editor, "New dents")).toHaveText("0 new dents");
    const [hit] = (await editor.cell()).buildings[1].dent.hits;
    expect(distance(hit.at, [0, 2, 0])).toBeLessThan(0.1);
  });

  const steps = await undoLabels(editor);
  expect(steps).toEqual([
    "Add sea",
    "Resize sea",
    "Change wave height",
    "Make it float",
    "Change tilt severity",
    "Add winch",
    "Move winch",
    "Make it dentable",
    "Keep dents",
  ]);
  await editor.save();
  const built = await editor.cell();
  const { seas, winches } = built;
  expect(readJson(folder, "cells/town.json")).toMatchObject({
    seas,
    winches,
    buildings: [{ float: {} }, { dent: {} }],
  });

  for (const _ of steps) await editor.press("Mod+Z");
  expect(await editor.cell()).toEqual(harbourProject({ buildings }).cells[0]);
  expect(await editor.probe((probe) => probe.harbour().children.length)).toBe(0);
});
