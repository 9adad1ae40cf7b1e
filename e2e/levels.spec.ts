import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { greyPng } from "../shared/testing/greyPng.ts";
import { near, oneStep, row } from "./support/arranging.ts";
import { copySample, differingPixels, expect, test } from "./support/editor.ts";

test("a zone is drawn and edited, a street is frozen, and terrain is made", async ({ launch, scratch }) => {
  const editor = await launch(copySample("maple-close", join(scratch, "close")));
  const zone = async () => (await editor.cell()).zones[0];
  const cables = await editor.cableIds();
  const changes = editor.page.getByLabel("Changed cables");
  await editor.lookFrom([0, 75, 12], [0, 0, 0]);

  await test.step("zones", async () => {
    await editor.press("Shift+D");
    await editor.press("Z");
    await editor.page.getByRole("radio", { name: "Clear" }).click();
    const corners = [
      [-10, 0, -4],
      [10, 0, -4],
      [10, 0, 24],
      [-10, 0, 24],
    ];
    for (const corner of corners) await editor.clickAt(corner);
    await oneStep(editor, "Draw zone", () => editor.clickAt(corners[0]));
    expect(await zone()).toMatchObject({ keepClear: true, points: corners.map(([x, , z]) => near([x, z])) });
    const lost = cables.length - (await editor.cableIds()).length;
    expect(lost).toBeGreaterThan(0);
    await expect(changes).toHaveText(`Draw zone: 0 cables appeared, ${lost} vanished`);

    await oneStep(editor, "Move zone corner", () => editor.drag([10, 0, 24], [14, 0, 22]));
    await oneStep(editor, "Add zone corner", () => editor.drag([-10, 0, 10], [-16, 0, 10]));
    const shaped = await zone();
    expect([shaped.points[2], shaped.points[4]]).toEqual([near([14, 22]), near([-16, 10])]);
    await editor.drag([-4, 0, 21], [0, 0, 21], { release: false });
    await expect.poll(async () => (await zone()).points[0]).toEqual(near([-6, -4]));
    await editor.press("Escape");
    await editor.page.mouse.up();
    expect(await zone()).toEqual(shaped);

    await editor.page.getByLabel("Keep clear").uncheck();
    expect(await editor.cableIds()).toEqual(cables);
    await editor.page.getByLabel("Zone state").selectOption("fallen");
    await editor.page.getByLabel("Own mess").check();
    await editor.type("Zone mess", 0.9);
    expect(await zone()).toMatchObject({ state: "fallen", mess: 0.9 });
    await row(editor, "Zone 1").click();
    await oneStep(editor, "Delete zone", () => editor.press("Delete"));
    await editor.press("Shift+D");
  });

  await test.step("freezing", async () => {
    const before = await editor.picture();
    await oneStep(editor, "Freeze cell", () => editor.button("Freeze cell").click());
    expect(differingPixels(before, await editor.picture())).toBeGreaterThan(500);
    await expect(editor.page.getByText("Chosen cables")).toBeHidden();
    const middle = await editor.probe((probe) => {
      const lines = probe
        .built()
        .shapes("taut")
        .map(({ pieces }) => pieces[0].points);
      return lines.map((points) => points[points.length >> 1]).find(([x, , z]) => Math.abs(x) < 15 && Math.abs(z) < 2);
    });
    await editor.clickAt(middle);
    await expect(editor.page.getByRole("radio", { name: "Frozen" })).toBeChecked();
    await editor.type("Seed", 77);
    expect(await editor.cableIds()).toEqual(cables);
    await oneStep(editor, "Thaw cell", () => editor.button("Thaw cell").click());
    expect(await editor.cableIds()).not.toEqual(cables);

    await editor.page
      .getByRole("treeitem", { name: /^Maple Close/ })
      .last()
      .click();
    await oneStep(editor, "Freeze selection", () => editor.press("X"));
    expect((await editor.cell()).frozen).toContain("house-01");
    await oneStep(editor, "Thaw selection", () => editor.press("X"));
    expect((await editor.cell()).cables).toEqual([]);
  });

  await test.step("terrain", async () => {
    const heights = async () => (await editor.cell()).buildings.map(({ at }) => at[1]);
    writeFileSync(
      join(scratch, "hill.png"),
      greyPng(33, 33, 16, (x) => Math.round((x / 32) * 0xffff)),
    );
    await editor.answerDialogsWith(join(scratch, "hill.png"));
    await editor.button("Terrain from an image…").click();
    await editor.type("Terrain width", 160);
    await editor.type("White is at", 16);
    await oneStep(editor, "Make terrain", () => editor.button("Make terrain").click());
    await expect(editor.page.getByLabel("Ground", { exact: true })).toHaveText("160 × 160 m, 0 to 16 m high");
    const [low, , , high] = await heights();
    expect(high - low).toBeCloseTo(3.7, 0);
    await oneStep(editor, "Remove terrain", () => editor.button("Remove terrain").click());
    expect(new Set(await heights())).toEqual(new Set([0]));
  });
});
