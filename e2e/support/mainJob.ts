import { readdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { differingPixels, expect, spanwright, test } from "./editor.ts";

const onBuilding = (editor, id, local) =>
  editor.probe(
    (probe, [wanted, [x, y, z]]) => {
      const { at, cos, sin } = probe.built().layout.buildings.find((building) => building.id === wanted).frame;
      return [at[0] + cos * x + sin * z, at[1] + y, at[2] + cos * z - sin * x];
    },
    [id, local],
  );

/** From the first start to an export. It is run on the built app and on the packaged one. */
export async function doTheMainJob(launch, scratch) {
  const editor = await launch();
  const original = await editor.cell();
  const cablesAtFirst = await editor.cableIds();

  await test.step("the first start shows twelve houses, framed and strung", async () => {
    const houses = await editor.probe((probe) =>
      probe
        .built()
        .layout.buildings.filter(({ kind }) => kind === "building")
        .map(({ frame }) => probe.toWindow(frame.at)),
    );
    const box = await editor.page.getByLabel("Viewport").boundingBox();
    const inView = ([x, y]) => x > box.x && x < box.x + box.width && y > box.y && y < box.y + box.height;
    expect(houses.filter(inView)).toHaveLength(12);
    expect(cablesAtFirst.length).toBeGreaterThan(50);
  });

  await test.step("a fixing placed on a wall gets a cable", async () => {
    await editor.lookFrom(
      await onBuilding(editor, "house-02", [0, 6, 15]),
      await onBuilding(editor, "house-02", [0, 5, 0]),
    );
    await editor.button("Place fixings").click();
    await editor.clickAt(await onBuilding(editor, "house-02", [0.3, 6.6, 4]));
    await editor.press("Escape");
    const [fixing] = (await editor.cell()).buildings.find(({ id }) => id === "house-02").fixings;
    const held = await editor.probe(
      (probe, id) => probe.built().stringing.cables.filter(({ from, to }) => [from.id, to.id].includes(id)).length,
      `house-02/${fixing.part}/${fixing.id}`,
    );
    expect(held).toBeGreaterThan(0);
  });

  const wireStart = () => editor.probe((probe) => probe.built().wires[0].anchors[0]);
  await test.step("a wire's end is dragged along the wall", async () => {
    const target = await onBuilding(editor, "house-02", [2.4, 3.1, 4]);
    await editor.drag(await wireStart(), target);
    for (const [axis, value] of (await wireStart()).entries()) expect(Math.abs(value - target[axis])).toBeLessThan(0.4);
    expect(await editor.probe((probe) => probe.undoLabels())).toEqual(["Place fixing", "Move wire point"]);
  });

  await test.step("keys and buttons show four different states of the same cables", async () => {
    await editor.press("Escape");
    await editor.lookFrom(
      await onBuilding(editor, "house-01", [-6, 4, 11]),
      await onBuilding(editor, "house-04", [0, 4, 10]),
    );
    await editor.page.mouse.move(0, 0);
    const cables = await editor.cableIds();
    const pictures = [];
    for (const key of ["1", "2", "3", "4"]) {
      await editor.press(key);
      pictures.push(await editor.picture());
      expect(await editor.cableIds()).toEqual(cables);
    }
    for (const [i, picture] of pictures.entries()) {
      for (const other of pictures.slice(i + 1)) expect(differingPixels(picture, other)).toBeGreaterThan(1000);
    }
    await editor.button("Slack").click();
    await editor.page.mouse.move(0, 0);
    expect(differingPixels(await editor.picture(), pictures[1])).toBeLessThan(50);
  });

  const edited = await editor.cell();
  await test.step("undo returns to the start, and redo to the edits", async () => {
    await editor.press("Mod+Z");
    await editor.press("Mod+Z");
    expect(await editor.cell()).toEqual(original);
    expect(await editor.cableIds()).toEqual(cablesAtFirst);
    await expect(editor.page.getByLabel("Save status")).toHaveText("Saved");
    await editor.press("Mod+Shift+Z");
    await editor.press("Mod+Shift+Z");
    expect(await editor.cell()).toEqual(edited);
    await expect(editor.page.getByLabel("Save status")).toHaveText("Unsaved");
  });

  const previewed = await editor.cableIds();
  await editor.save();
  await editor.quit();

  const folder = join(scratch, "user-data", "samples", "old-town");
  const reopened = await launch(folder);
  expect(await reopened.cell()).toEqual(edited);

  await test.step("the editor's export is the command line's, byte for byte", async () => {
    const [fromEditor, fromCommand] = [join(scratch, "editor"), join(scratch, "command")];
    await reopened.exportTo(fromEditor);
    spanwright("export", folder, "--out", fromCommand, "--additions");
    expect(readdirSync(fromEditor)).toEqual(expect.arrayContaining([`${edited.id}.cell.json`, `${edited.id}.glb`]));
    for (const name of readdirSync(fromCommand)) {
      expect(readFileSync(join(fromEditor, name)).equals(readFileSync(join(fromCommand, name))), name).toBe(true);
    }
    const exported = JSON.parse(readFileSync(join(fromEditor, `${edited.id}.cell.json`), "utf8"));
    expect(exported.cables.map(({ id }) => id)).toEqual(previewed);
  });
}
