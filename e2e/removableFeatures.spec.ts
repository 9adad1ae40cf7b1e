import { execFileSync } from "node:child_process";
import { cpSync, rmSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";
import { expect, ROOT, readJson, test, writeProject } from "./support/editor.ts";

const SOURCES = ["renderer", "shared", "electron", "node", "runtimes", "resources"];
const SETTINGS = ["package.json", "tsconfig.json", "electron.vite.config.ts"];

test("without the folders of zones and the harbour, the editor builds, edits and keeps their data", async ({
  launch,
  scratch,
}) => {
  const root = join(scratch, "source");
  for (const path of [...SOURCES, ...SETTINGS]) cpSync(join(ROOT, path), join(root, path), { recursive: true });
  symlinkSync(join(ROOT, "node_modules"), join(root, "node_modules"), "junction");
  for (const feature of ["zones", "harbour"]) rmSync(join(root, "renderer/features", feature), { recursive: true });
  const builder = join(ROOT, "node_modules/electron-vite/bin/electron-vite.js");
  execFileSync(process.execPath, [builder, "build", "--logLevel", "error"], { cwd: root, stdio: "pipe" });

  const town = referenceStreet();
  const zones = [
    {
      id: "square",
      points: [
        [0, -9],
        [20, -9],
        [20, 9],
      ],
      mess: 0,
    },
  ];
  town.cells[0] = { ...town.cells[0], mess: 0.1, zones };
  const folder = writeProject(join(scratch, "town"), town);
  const editor = await launch(folder, { root });

  const tools = editor.page.getByRole("toolbar", { name: "Tools" });
  await expect(tools.getByRole("button", { name: /street/i })).toBeVisible();
  await expect(tools.getByRole("button", { name: /zone|sea|winch/i })).toHaveCount(0);
  expect((await editor.cableIds()).length).toBeGreaterThan(0);
  await editor.press("Mod+A");
  await editor.press("Delete");
  await editor.save();
  expect(readJson(folder, "cells/town.json")).toMatchObject({ buildings: [], zones });
});
