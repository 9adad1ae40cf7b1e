import { copyFileSync, mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { findGodot4, unpackedFolder } from "../scripts/godot/runtime.mjs";
import { builtOf } from "../shared/testing/build.ts";
import { glowingCable } from "../shared/testing/glowing.ts";
import { expect, ROOT, readJson, spanwright, test, writeProject } from "./support/editor.ts";
import { expectClean, importGame, needGodot, runGodot, runProgram } from "./support/godot.ts";
import { oneBreak } from "./support/godotGame.ts";
import { descriptionOf } from "./support/strungInGodot.ts";

needGodot();

const MANIFEST = `config_version=5

[application]

run/main_scene="res://level.tscn"

[editor_plugins]

enabled=PackedStringArray("res://addons/test/plugin.cfg")
`;
const PLUGIN = '[plugin]\nname="Test"\ndescription=""\nauthor=""\nversion="1"\nscript="editor.gd"\n';
const PRESET = `[preset.0]
name="scenes"
platform="Linux"
runnable=true
export_filter="scenes"
export_files=PackedStringArray("res://level.tscn")
include_filter=""
exclude_filter=""
[preset.0.options]
binary_format/embed_pck=false
`;

/** With Godot's release template, which has none of the editor's classes, where there is one. */
function runShipped(folder) {
  if (findGodot4() !== join(unpackedFolder, "godot"))
    return runProgram(findGodot4(), ["--headless", "--main-pack", join(folder, "shipped.pck")]);
  copyFileSync(join(unpackedFolder, "loader"), join(folder, "shipped"));
  return runProgram(join(unpackedFolder, "release-template"), ["--headless"], {
    env: { GAME: join(folder, "shipped") },
  });
}

test("a cell that Godot imported by itself becomes a node, follows exports in an open scene, and ships", ({
  scratch,
}) => {
  const game = join(scratch, "game");
  const cells = join(game, "cells");
  const winches = [{ id: "hoist", at: [5, 9, 9] }];
  const versions = [
    oneBreak({ name: "first", winches }),
    oneBreak({ name: "restyled", winches, style: "fantasy" }),
    // This changes the JSON alone.
    oneBreak({ name: "renamed", winches, style: "fantasy" }),
  ];
  const sources = versions.map((project, index) => writeProject(join(scratch, `project-${index}`), project));
  // No project.godot yet, so the .glb gets Godot's own import settings.
  spanwright("export", sources[0], "--out", cells);
  mkdirSync(join(game, "addons/test"), { recursive: true });
  writeFileSync(join(game, "project.godot"), MANIFEST.replace(/\[application\][^[]*/, ""));
  writeFileSync(join(game, "addons/test/plugin.cfg"), PLUGIN);
  const put = (name, folder = "") => copyFileSync(join(import.meta.dirname, "godot4", name), join(game, folder, name));
  put("editor.gd", "addons/test");
  importGame(game);
  expect(readFileSync(join(cells, "break.glb.import"), "utf8")).toContain("meshes/generate_lods=true");

  writeFileSync(join(game, "project.godot"), MANIFEST);
  spanwright("export", sources[0], "--out", cells, "--addon");
  for (const name of ["level.tscn", "level.gd"]) put(name);
  const exports = sources
    .slice(1)
    .map((source) => [join(ROOT, "out/cli/spanwright.js"), "export", source, "--out", cells]);
  writeFileSync(join(game, "input.json"), JSON.stringify({ node: process.execPath, exports }));
  expectClean(runGodot(game, "--headless", "-e", "--quit-after", "3000", "--", "re-export"));
  expect(readJson(game, "report.json")).toEqual(
    versions.map((project) => {
      const triangles = [builtOf(project).mesh("slack").indices.length / 3];
      return Array(2).fill({
        name: project.cells[0].name,
        state: "slack",
        triangles,
        warnings: [],
        wire_is_live: true,
        drawings: 1,
        busy: false,
      });
    }),
  );
  const saved = readFileSync(join(game, "level.tscn"), "utf8");
  expect(saved.match(/^\[(node|sub_resource)/gm), "nothing that a cell makes is saved").toHaveLength(3);
  expect(saved).not.toMatch(/^_\w+ =/m);

  const glowing = glowingCable({ body: "chain" });
  spanwright("export", writeProject(join(scratch, "glowing"), glowing), "--out", join(game, "live"), "--live");
  const level = readFileSync(join(game, "level.gd"), "utf8");
  writeFileSync(join(game, "level.gd"), level.replace("{}", JSON.stringify(descriptionOf(glowing))));
  writeFileSync(join(game, "export_presets.cfg"), PRESET);
  expectClean(runGodot(game, "--headless", "--export-pack", "scenes", join(scratch, "shipped.pck")));
  const shipped = runShipped(scratch);
  expectClean(shipped);
  expect(shipped.output).toContain("Assigned: 1 live, shader true\nDragged: 1 live, shader true");
  expect(shipped.output, "loaded, and strung in its exported style").toContain("Live: cut true, 3 glows\n".repeat(2));
});
