import {
  chmodSync,
  copyFileSync,
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  rmSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { facingWalls } from "../shared/testing/build.ts";
import { linkFolder } from "../shared/testing/links.ts";
import { differingPixels, expect, readJson, test, WITHOUT_WEBGL, writeProject } from "./support/editor.ts";

const makeProject = (scratch) => writeProject(join(scratch, "my projéct"), facingWalls(12, 10));
const CELL = "cells/town.json";
const rewrite = (folder, from, to) =>
  writeFileSync(join(folder, CELL), readFileSync(join(folder, CELL), "utf8").replace(from, to));
const status = (editor) => editor.page.getByLabel("Save status");
const closeWindow = (editor) => editor.app.evaluate(({ BrowserWindow }) => BrowserWindow.getAllWindows()[0].close());

function backups(folder) {
  const versions = join(folder, ".spanwright/backups", CELL);
  return readdirSync(versions).map((name) => readFileSync(join(versions, name), "utf8"));
}

async function waitForDraft(scratch, seed) {
  const drafts = join(scratch, "user-data/drafts");
  const texts = () =>
    existsSync(drafts)
      ? readdirSync(drafts)
          .filter((name) => name.endsWith(".json"))
          .map((name) => readJson(drafts, name).changes[0].text)
      : [];
  await expect.poll(texts).toEqual([expect.stringContaining(`"seed": ${seed}`)]);
}

test("files changed outside reload live, and a clash loses neither side", async ({ launch, scratch }) => {
  const folder = makeProject(scratch);
  const editor = await launch(folder);

  rewrite(folder, '"seed": 1', '"seed": 2 /* theirs */');
  await expect(editor.field("Seed")).toHaveValue("2");
  await expect(status(editor)).toHaveText("Saved");

  await editor.type("Seed", 3);
  rewrite(folder, '"seed": 2', '"seed": 4');
  await editor.button("Use the files").click();
  await expect(editor.field("Seed")).toHaveValue("4");
  expect(backups(folder)).toEqual([expect.stringContaining('"seed": 3')]);

  await editor.type("Seed", 5);
  rewrite(folder, '"seed": 4', '"seed": 6');
  await editor.button("Keep my edits").click();
  await expect(editor.page.getByRole("dialog")).toBeHidden();
  await editor.save();
  expect(readFileSync(join(folder, CELL), "utf8")).toContain('"seed": 5 /* theirs */');
  expect(backups(folder)).toContainEqual(expect.stringContaining('"seed": 6'));

  await test.step("a file that breaks is reported, and is not overwritten", async () => {
    rewrite(folder, '"mess"', '<<<<<<< HEAD\n"mess"');
    await expect(editor.page.getByText("Some files could not be read")).toBeVisible();
    await editor.type("Seed", 7);
    await editor.press("Mod+S");
    await expect(editor.page.getByText(/is broken and would be overwritten/)).toBeVisible();
    expect(readFileSync(join(folder, CELL), "utf8")).toContain("<<<<<<<");
    rewrite(folder, "<<<<<<< HEAD\n", "");
    await editor.save();
    expect(readFileSync(join(folder, CELL), "utf8")).toContain('"seed": 7');
  });
});

test("a linked folder, a read-only file, a copied file and a Mac's keys", async ({ launch, scratch }) => {
  const folder = makeProject(scratch);
  linkFolder(folder, join(scratch, "link"));
  const editor = await launch(join(scratch, "link"));
  const { page } = editor;
  rewrite(folder, '"seed": 1', '"seed": 2');
  await expect(editor.field("Seed")).toHaveValue("2");
  const chooseByKeyboard = (id) =>
    editor.app.evaluate(
      ({ Menu }, item) => Menu.getApplicationMenu().getMenuItemById(item).click({ triggeredByAccelerator: true }),
      id,
    );

  await test.step("Save, chosen from the menu with the keyboard, asks about a read-only file", async () => {
    chmodSync(join(folder, CELL), 0o444);
    await editor.type("Seed", 3);
    await chooseByKeyboard("file.save");
    await expect(page.getByRole("dialog")).toContainText("cells/town.json is read-only");
    await editor.button("Overwrite").click();
    await expect(status(editor)).toHaveText("Saved");
    expect(readJson(folder, CELL).seed).toBe(3);
  });

  await test.step("a copy is a problem with a fix", async () => {
    copyFileSync(join(folder, CELL), join(folder, "cells/town - Copy.json"));
    await editor.press("Mod+J");
    await editor.button("Give it its own id").waitFor();
    await editor.button("Give it its own id").click();
    await expect(page.getByText("Nothing is wrong in this project.")).toBeVisible();
    expect([readJson(folder, CELL).id, readJson(folder, "cells/town - Copy.json").id]).toEqual([
      "town",
      expect.stringMatching(/^town-copy-/),
    ]);
  });

  await test.step("on a Mac, Cmd+A and Cmd+Z act on the text in a field", async () => {
    await page.addInitScript(() => Object.defineProperty(navigator, "platform", { value: "MacIntel" }));
    await page.reload();
    await editor.field("Seed").fill("456");
    await page.keyboard.press("Meta+A");
    await page.keyboard.type("7");
    await expect(editor.field("Seed")).toHaveValue("7");
    await page.keyboard.press("Meta+Z");
    await expect(editor.field("Seed")).toHaveValue("456");
    await page.keyboard.press("Meta+Shift+Z");
    await expect(editor.field("Seed")).toHaveValue("7");
  });
});

test("a second instance cannot overwrite the first unnoticed", async ({ launch, scratch }) => {
  const folder = makeProject(scratch);
  const [first, second] = [await launch(folder), await launch(folder)];
  await second.type("Seed", 22);
  await first.type("Seed", 11);
  await first.save();
  await second.button("Cancel").click();
  await second.press("Mod+S");
  await expect(second.page.getByText("Files changed outside clash")).toBeVisible();
  expect(readJson(folder, CELL).seed).toBe(11);
});

test("a failed write shows its cause and leaves the work unsaved, and closing asks first", async ({
  launch,
  scratch,
}) => {
  const folder = makeProject(scratch);
  rmSync(join(folder, ".spanwright"), { recursive: true, force: true });
  writeFileSync(join(folder, ".spanwright"), "in the way");
  const editor = await launch(folder);
  await editor.type("Seed", 9);
  await editor.press("Mod+S");
  await expect(editor.page.getByRole("alert").filter({ hasText: "not saved" })).toContainText(
    "a file stands where a folder is needed",
  );
  await expect(status(editor)).toHaveText("Unsaved");
  expect(readJson(folder, CELL).seed).toBe(1);

  await closeWindow(editor);
  await editor.button("Cancel").click();
  await expect(editor.field("Seed")).toHaveValue("9");
  rmSync(join(folder, ".spanwright"));
  await closeWindow(editor);
  const closed = editor.app.waitForEvent("close");
  await editor.page.getByRole("dialog").getByRole("button", { name: "Save", exact: true }).click();
  await closed;
  expect(readJson(folder, CELL).seed).toBe(9);
});

test("after a crash of the app, and of its page, the unsaved edits are offered", async ({ launch, scratch }) => {
  const folder = makeProject(scratch);
  const crashing = await launch(folder);
  await crashing.type("Seed", 42);
  await waitForDraft(scratch, 42);
  const { pid } = await crashing.app.evaluate(() => ({ pid: process.pid }));
  const gone = crashing.app.waitForEvent("close");
  process.kill(pid, "SIGKILL");
  await gone;

  const editor = await launch(undefined, { waitForViewport: false });
  await editor.button("Recover").click();
  await expect(editor.field("Seed")).toHaveValue("42");
  await expect(status(editor)).toHaveText("Unsaved");
  expect(readJson(folder, CELL).seed).toBe(1);

  await editor.type("Seed", 43);
  await waitForDraft(scratch, 43);
  // Playwright gives up on a page that has crashed, so from here it is read through the main process.
  await editor.app.evaluate(async ({ BrowserWindow }) => {
    const { webContents } = BrowserWindow.getAllWindows()[0];
    const loaded = new Promise((done) => webContents.once("did-finish-load", done));
    webContents.forcefullyCrashRenderer();
    await loaded;
  });
  const inPage = (code) =>
    editor.app.evaluate(
      ({ BrowserWindow }, source) => BrowserWindow.getAllWindows()[0].webContents.executeJavaScript(source),
      code,
    );
  await expect.poll(() => inPage("document.activeElement.textContent")).toBe("Recover");
  await inPage("document.activeElement.click()");
  await expect.poll(() => inPage("probe.project().cells[0].seed")).toBe(43);
});

test("broken and newer files do not stop a project from opening, and are left alone", async ({ launch, scratch }) => {
  const folder = makeProject(scratch);
  const others = { "cells/later.json": '{ "version": 99, "id": "later" }', "recipes/wall.json": "{ oops" };
  for (const [path, text] of Object.entries(others)) writeFileSync(join(folder, path), text);
  mkdirSync(join(folder, "cells/folder.json"));
  const editor = await launch(folder);
  await editor.press("Mod+J");
  await expect(editor.page.getByLabel("Problems", { exact: true })).toContainText("from a newer Spanwright");
  expect(await editor.probe((probe) => probe.built().layout.unplaced.length)).toBe(2);
  await editor.type("Seed", 8);
  await editor.save();
  expect(readJson(folder, CELL).buildings).toHaveLength(2);
  for (const [path, text] of Object.entries(others)) expect(readFileSync(join(folder, path), "utf8")).toBe(text);
});

test("a lost WebGL context is told of while it stays away, and comes back with the same picture", async ({
  launch,
  scratch,
}) => {
  const editor = await launch(makeProject(scratch));
  const before = await editor.picture();
  const canvas = editor.page.getByLabel("Viewport").locator("canvas").first();
  const extension = await canvas.evaluateHandle((each) => each.getContext("webgl2").getExtension("WEBGL_lose_context"));
  await extension.evaluate((each) => Object.assign(each, { restoreContext() {} }).loseContext());
  const notice = editor.page.getByText("The graphics driver has stopped");
  await expect(notice).toBeVisible({ timeout: 15_000 });
  await extension.evaluate((each) => Reflect.deleteProperty(each, "restoreContext"));
  await expect(notice).toBeHidden();
  await expect.poll(async () => differingPixels(before, await editor.picture())).toBe(0);
});

test("a machine without WebGL gets an explanation, and can still edit and save", async ({ launch, scratch }) => {
  const folder = makeProject(scratch);
  const editor = await launch(folder, { waitForViewport: false, flags: WITHOUT_WEBGL });
  await expect(editor.page.getByRole("alert")).toContainText("needs WebGL 2");
  await editor.type("Seed", 5);
  await editor.save();
  expect(readJson(folder, CELL).seed).toBe(5);
});
