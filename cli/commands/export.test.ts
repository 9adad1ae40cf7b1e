// Runs the built command line, which `npm test` builds first.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import {
  chmodSync,
  existsSync,
  mkdirSync,
  mkdtempSync,
  readdirSync,
  readFileSync,
  rmSync,
  statSync,
  writeFileSync,
} from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { getBounds, NodeIO } from "@gltf-transform/core";
import { validateBytes } from "gltf-validator";
import { expect, onTestFinished, test } from "vitest";
import { printProject } from "../../shared/format/writeProject.ts";
import { facingWalls, recipe } from "../../shared/testing/build.ts";
import { modelOfBoxes, writeModel } from "../../shared/testing/models.ts";

const BIN = join(import.meta.dirname, "../../out/cli/spanwright.js");

function workspace(project = facingWalls(20, 10)) {
  const cwd = mkdtempSync(join(tmpdir(), "spanwright-"));
  onTestFinished(() => rmSync(cwd, { recursive: true }));
  const at = (path) => join(cwd, path);
  const write = (path, text) => {
    mkdirSync(dirname(at(path)), { recursive: true });
    writeFileSync(at(path), text);
  };
  for (const { path, text } of printProject(project)) write(`town/${path}`, text);
  const run = (...args) => spawnSync(process.execPath, [BIN, "export", "town", ...args], { cwd, encoding: "utf8" });
  return { cwd, at, write, run, read: (path) => readFileSync(at(path), "utf8") };
}

test("in a Godot 4 project, import settings are written once, and the addon only when asked for", () => {
  const { at, write, read, run } = workspace();
  write("game/project.godot", "config_version=5\n");
  expect(run("--out", "game/cells").status).toBe(0);
  expect(readdirSync(at("game")).sort()).toEqual(["cells", "project.godot"]);
  expect(read("game/cells/town.glb.import")).toContain("meshes/force_disable_compression=true");

  write("game/cells/town.glb.import", "uid");
  const { ino } = statSync(at("game/cells/town.glb"));
  expect(run("--out", "game/cells", "--addon").stdout).toMatch(/Godot 4 is installed\n.*project.godot: enabled the/);
  expect(read("game/project.godot")).toMatch(
    /^config_version=5\n\n\[editor_plugins\]\n\n.*spanwright\/plugin.cfg"\)\n$/,
  );
  expect(read("game/cells/town.glb.import")).toBe("uid");
  expect(statSync(at("game/cells/town.glb")).ino, "an unchanged file is left alone").toBe(ino);
  expect(run("--out", "game/cells", "--addon").stdout).toMatch(/is up to date\n[^\n]*town.glb/);
  write("game/addons/spanwright/cable.gdshader", "old");
  expect(run("--out", "game/cells", "--addon").stdout).toContain("is updated");
  expect(read("game/addons/spanwright/cable.gdshader")).toContain("void sw_vertex(");
});

test("a demo never replaces a game's files, and wrong places are refused", () => {
  const { at, write, read, run } = workspace();
  write("game/project.godot", "config_version=4\n");
  expect(run("--out", "game", "--demo", "3").status).toBe(0);
  expect(read("game/project.godot")).toBe("config_version=4\n");
  expect(run("--out", "game", "--demo", "4")).toMatchObject({ status: 2, stderr: expect.stringContaining("Godot 3") });
  expect(run("--out", "out", "--demo", "2").status).toBe(2);
  expect(run("--out", "out", "--addon")).toMatchObject({ status: 2, stderr: expect.stringContaining("project.godot") });
  expect(existsSync(at("out"))).toBe(false);
  expect(run("--out", "town/cells")).toMatchObject({ status: 1, stderr: expect.stringContaining("as its own") });
});

test("buildings, their models and their boxes go into a valid .glb, and a lost model is a warning", async () => {
  const inn = recipe("inn", [
    { id: "body", shape: "model", model: "models/inn.glb", at: [0, 0, 0], size: [4, 6, 2] },
    { id: "roof", shape: "gable", at: [0, 6, 0], size: [4, 1, 2] },
    { id: "sign", at: [0, 3, 1], size: [1, 1, 0.1], color: "#ff0000", glow: 2, collides: false },
  ]);
  const project = facingWalls(20, 10, {}, [inn]);
  Object.assign(project.cells[0].buildings[2], { at: [10, 0, 30], yaw: 90, scale: [-2, 1, 1] });
  const { at, write, run } = workspace(project);
  const flags = ["--out", "out", "--buildings", "--collision"];
  expect(run(...flags)).toMatchObject({
    status: 0,
    stderr: expect.stringMatching(/inn\.json:\d+.*warning.*models\/inn\.glb/),
  });

  write("town/models/inn.glb", "");
  await writeModel(
    at("town/models/inn.glb"),
    modelOfBoxes(
      [
        [
          [5, 5, 5],
          [1, 1, 1],
        ],
      ],
      { texture: [200, 0, 0] },
    ),
  );
  expect(run(...flags)).toMatchObject({ status: 0, stderr: "" });
  const bytes = new Uint8Array(readFileSync(at("out/town.glb")));
  expect((await validateBytes(bytes)).issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);

  const root = (await new NodeIO().readBinary(bytes)).getRoot();
  const node = (name) => root.listNodes().find((each) => each.getName() === name);
  const near = (point) => point.map((value) => expect.closeTo(value, 4));
  expect(getBounds(node("model"))).toEqual({ min: near([9, 0, 26]), max: near([11, 6, 34]) });
  expect(getBounds(node("collision-colonly"))).toEqual({ min: near([-2, 0, -3]), max: near([22, 20, 34]) });
  expect(root.listTextures()).toHaveLength(1);
  const surfaces = node("building_inn_node").getMesh().listPrimitives();
  expect(surfaces.map((surface) => surface.getMaterial().getEmissiveFactor())).toEqual([
    [0, 0, 0],
    [1, 0, 0],
  ]);
  expect(node("building_a_node").getMesh()).toBe(node("building_b_node").getMesh());
});

test("--watch exports each change, outlives a broken file, and ends with the last status", async () => {
  const project = facingWalls(20, 10);
  project.cells.push({ ...project.cells[0], id: "other" });
  const { cwd, write, read } = workspace(project);
  const child = spawn(process.execPath, [BIN, "export", "town", "--out", "town/out", "--watch"], { cwd });
  const ended = once(child, "exit");
  // Windows will not remove a folder that a process is still in.
  onTestFinished(() => child.kill() && ended);
  let output = "";
  for (const stream of [child.stdout, child.stderr]) stream.on("data", (data) => (output += data));
  const soon = (value) => expect.poll(value, { timeout: 60_000 });
  const reseed = (seed) => write("town/cells/town.json", JSON.stringify({ ...project.cells[0], seed }));

  await soon(() => output).toContain("Watching");
  reseed(2);
  await soon(() => read("town/out/town.cell.json")).toContain('"seed": 2');
  write("town/cells/other.json", "{");
  await soon(() => output).toMatch(/other\.json:1:\d+: error/);
  reseed(3);
  await soon(() => read("town/out/town.cell.json")).toContain('"seed": 3');
  // Windows has no way to send Ctrl+C to one process.
  if (process.platform === "win32") return;
  child.kill("SIGINT");
  expect((await ended)[0]).toBe(1);
});

test("a read-only export is left alone and named", () => {
  const { at, read, run } = workspace();
  run("--out", "out");
  const before = read("out/town.cell.json");
  chmodSync(at("out/town.cell.json"), 0o444);
  expect(run("--out", "out").status, "nothing needs writing").toBe(0);
  const refused = { status: 1, stderr: expect.stringMatching(/town\.cell\.json: cannot be written: it is read-only/) };
  expect(run("--out", "out", "--points")).toMatchObject(refused);
  expect(read("out/town.cell.json")).toBe(before);
});

// Windows has no such limit.
test.skipIf(process.platform === "win32")("an export over a limit on file size is an error, and cuts no file", () => {
  const { cwd, at, read, write } = workspace();
  write("out/town.glb", "old");
  const limited = ["-c", 'ulimit -f 4 && exec "$@"', "sh", process.execPath, BIN, "export", "town", "--out", "out"];
  expect(spawnSync("sh", limited, { cwd, encoding: "utf8" })).toMatchObject({
    status: 1,
    stderr: expect.stringMatching(/town\.glb: cannot be written: it is larger than this system allows/),
  });
  expect([readdirSync(at("out")), read("out/town.glb")]).toEqual([["town.glb"], "old"]);
});

test("--live writes a live file and its style's kit, with a .glb only for what is not a cable", () => {
  const { at, write, run } = workspace();
  expect(run("--out", "live", "--live").stdout).toMatch(/town\.live\.json: 1 cable/);
  expect(readdirSync(at("live")).sort()).toEqual(["plain.kit.json", "town.live.json"]);
  run("--out", "live", "--live", "--buildings");
  expect(readdirSync(at("live"))).toContain("town.live.glb");

  write("old/project.godot", "config_version=4\n");
  expect(run("--out", "old", "--live")).toMatchObject({ status: 2, stderr: expect.stringContaining("Godot 4") });
  expect(run("--out", "live", "--live", "--points").status).toBe(2);
});
