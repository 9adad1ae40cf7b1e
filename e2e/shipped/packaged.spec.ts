import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { writeModel } from "../../shared/testing/models.ts";
import { referenceStreet } from "../../shared/testing/referenceStreet.ts";
import { HOUSE, sceneOfObjects } from "../../shared/testing/scenes.ts";
import { expect, ROOT, test, writeProject } from "../support/editor.ts";
import { doTheMainJob } from "../support/mainJob.ts";

const FUSE_MARK = "dL7pKGdnNz796PbbjQWNKmHXBZaB9tsX";

test.skip(process.platform !== "linux", "Only the Linux folder is built by the tests.");

function packageInto(folder, ...options) {
  execFileSync(
    process.execPath,
    ["scripts/package.mjs", "--linux", "dir", `-c.directories.output=${folder}`, ...options],
    { cwd: ROOT, stdio: "pipe" },
  );
  return join(folder, "linux-unpacked", "spanwright");
}

test("the shipped build has its fuses set", async ({ scratch }) => {
  test.setTimeout(600_000);
  const binary = readFileSync(packageInto(scratch));
  // After the mark come the wire's version and length, then a "0" or a "1" for each fuse.
  const wire = binary.indexOf(FUSE_MARK) + FUSE_MARK.length + 2;
  const [runAsNode, cookieKey, nodeOptions, inspect, integrity, onlyAsar] = binary.toString("latin1", wire, wire + 6);
  expect({ runAsNode, cookieKey, nodeOptions, inspect, integrity, onlyAsar }).toEqual({
    runAsNode: "0",
    cookieKey: "0",
    nodeOptions: "0",
    inspect: "0",
    integrity: "1",
    onlyAsar: "1",
  });
});

test("the packaged app does the main job", async ({ launch, scratch }) => {
  test.setTimeout(600_000);
  // Playwright attaches through the inspector, so that one fuse is left alone.
  const packaged = packageInto(join(scratch, "dist"), "-c.electronFuses.enableNodeCliInspectArguments=true");
  await doTheMainJob((project) => launch(project, { packaged }), scratch);

  await test.step("its workers start from inside the archive", async () => {
    const town = referenceStreet(2);
    town.cells = Array.from({ length: 9 }, (_, seed) => ({ ...town.cells[0], id: `cell-${seed}`, seed }));
    const editor = await launch(writeProject(join(scratch, "large"), town), { packaged });
    expect((await editor.cableIds()).length).toBeGreaterThan(700);
    await editor.exportTo(join(scratch, "large-export"));
    await expect(editor.page.getByText("Exported 9 cells")).toBeVisible();
    await editor.answerDialogsWith(
      await writeModel(join(scratch, "inn.glb"), sceneOfObjects([{ name: "Inn", boxes: HOUSE }])),
    );
    await editor.press("Mod+Shift+I");
    await editor.button("Import").click();
    await expect(editor.page.getByText(/^Imported inn.glb/)).toBeVisible();
  });
});
