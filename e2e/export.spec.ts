import { existsSync, mkdirSync, readdirSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { facingWalls } from "../shared/testing/build.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { copySample, expect, ROOT, readJson, spanwright, test, writeProject } from "./support/editor.ts";

const box = (editor, name) => editor.page.getByRole("checkbox", { name, exact: true });

test("the dialog installs the addon, remembers the game, and exports on save", async ({ launch, scratch }) => {
  const [project, game] = [copySample("old-town", join(scratch, "project")), join(scratch, "my game")];
  mkdirSync(game);
  writeFileSync(join(game, "project.godot"), "config_version=5\n");
  const addon = join(game, "addons/spanwright/cell.gd");

  const first = await launch(project);
  await first.answerDialogsWith(game);
  await first.button("Export").click();
  await expect(first.button("Export 1 cell")).toBeDisabled();
  await first.button("Choose folder…").click();
  await expect(first.page.getByRole("dialog")).toContainText("Godot 4");
  await expect(box(first, "Install the Godot addon")).toBeChecked();
  await expect(box(first, "What Spanwright added")).toBeChecked();
  for (const name of ["Buildings", "Export on save"]) await box(first, name).check();
  await first.button("Export 1 cell").click();
  await expect(first.page.getByRole("dialog")).toBeHidden();
  await expect(first.page.getByText("Enabled its plugin in project.godot")).toBeVisible();
  expect(readFileSync(join(game, "project.godot"), "utf8")).toContain("res://addons/spanwright/plugin.cfg");
  const installed = readFileSync(addon, "utf8");
  expect(installed).toContain("class_name SpanwrightCell");
  spanwright("export", project, "--out", join(scratch, "command"), "--buildings");
  const [fromEditor, fromCommand] = [game, join(scratch, "command")].map((out) =>
    readFileSync(join(out, "high-street.glb")),
  );
  expect(fromEditor.equals(fromCommand)).toBe(true);

  await test.step("live cables are the command line's too", async () => {
    await first.button("Export").click();
    await box(first, "Live cables").check();
    await first.button("Export 1 cell").click();
    await expect(first.page.getByRole("dialog")).toBeHidden();
    spanwright("export", project, "--out", join(scratch, "command"), "--buildings", "--live");
    const file = "high-street.live.json";
    expect(readJson(game, file)).toEqual(readJson(scratch, "command", file));
    await first.button("Export").click();
    await box(first, "Live cables").uncheck();
    await first.button("Close").click();
  });
  await first.quit();

  writeFileSync(addon, "# From an older release.\n");
  const editor = await launch(project);
  await editor.button("Export").click();
  await expect(editor.page.getByLabel("Export folder")).toHaveText(game);
  for (const name of ["Buildings", "Export on save", "Update the Godot addon"])
    await expect(box(editor, name)).toBeChecked();
  await editor.button("Close").click();

  await editor.type("Seed", 99);
  await editor.save();
  await expect.poll(() => readJson(game, "high-street.cell.json").seed, { timeout: 120_000 }).toBe(99);
  expect(readFileSync(addon, "utf8")).toBe(installed);

  await test.step("the save has put the schemas in the project", async () => {
    const read = (folder) => readFileSync(join(folder, "schemas/cell.schema.json"), "utf8");
    await expect(() => expect(read(join(project, ".spanwright"))).toBe(read(join(ROOT, "resources")))).toPass();
  });

  await test.step("a game that has gone is reported, and not made again", async () => {
    await expect(editor.page.getByLabel("Exporting")).toBeHidden();
    rmSync(game, { recursive: true });
    await editor.type("Seed", 100);
    await editor.save();
    await expect(editor.page.getByText(`${game}: cannot be exported to: it does not exist`)).toBeVisible();
    expect(existsSync(game)).toBe(false);
  });
});

function countWholeCells(out) {
  const names = readdirSync(out).sort();
  const ids = names.filter((name) => name.endsWith(".glb")).map((name) => name.slice(0, -4));
  expect(names).toEqual(ids.flatMap((id) => [`${id}.cell.json`, `${id}.glb`]).sort());
  return ids.length;
}

test("a long export shows its progress, and a cancel or a quit leaves only whole cells", async ({
  launch,
  scratch,
}) => {
  const street = referenceStreet();
  const cells = Array.from({ length: 300 }, (_, i) => ({ ...street.cells[0], id: `cell-${i}` }));
  const editor = await launch(writeProject(join(scratch, "project"), { ...street, cells }));
  const out = join(scratch, "out");
  await editor.answerDialogsWith(out);
  await editor.button("Export").click();
  await editor.button("Choose folder…").click();
  await editor.button("Export 300 cells").click();
  await expect(editor.page.getByText(/^[1-9]\d* of 300 cells done/)).toBeVisible({ timeout: 120_000 });
  await editor.button("Cancel").click();
  await expect(editor.button("Export 300 cells")).toBeEnabled();
  const done = countWholeCells(out);
  expect(done).toBeGreaterThan(0);

  await editor.button("Export 300 cells").click();
  const goesOn = new RegExp(`^[1-9]\\d* of ${300 - done} cells done`);
  await expect(editor.page.getByText(goesOn)).toBeVisible({ timeout: 120_000 });
  await editor.quit();
  expect(countWholeCells(out)).toBeGreaterThan(done);
  expect(countWholeCells(out)).toBeLessThan(300);
});

test("exporting again redoes only the cell with an unsaved edit, and again once that is undone", async ({
  launch,
  scratch,
}) => {
  const town = facingWalls(20, 10);
  const cells = Array.from({ length: 12 }, (_, seed) => ({ ...town.cells[0], id: `cell-${seed}`, seed }));
  const project = writeProject(join(scratch, "project"), { ...town, cells });
  const [out, command] = ["out", "command"].map((name) => join(scratch, name));
  const editor = await launch(project);
  await editor.exportTo(out);
  async function exportAgain(seed) {
    await editor.button("Export").click();
    await editor.button("Export 12 cells").click();
    await expect(editor.page.getByRole("dialog")).toBeHidden();
    await expect(editor.page.getByText(`11 cells already up to date in ${out}`)).toBeVisible();
    expect(readJson(out, "cell-0.cell.json").seed).toBe(seed);
  }
  await editor.type("Seed", 99);
  await exportAgain(99);
  await editor.press("Mod+Z");
  await exportAgain(0);

  spanwright("export", project, "--out", command, "--additions", "--no-cache");
  const contents = (folder) => readdirSync(folder).map((name) => [name, readFileSync(join(folder, name), "base64")]);
  expect(contents(out)).toEqual(contents(command));

  await test.step("a file that cannot be written is reported for its cell", async () => {
    rmSync(join(out, "cell-3.glb"));
    mkdirSync(join(out, "cell-3.glb"));
    await editor.button("Export").click();
    await editor.button("Export 12 cells").click();
    await expect(editor.page.getByText("Not exported: cell-3")).toBeVisible();
    await expect(editor.page.getByText(/cell-3\.glb: cannot be written/)).toBeVisible();
  });
});
