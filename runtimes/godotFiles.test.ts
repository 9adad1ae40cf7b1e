import { posix } from "node:path";
import { expect, test } from "vitest";
import { SHADER_BODY } from "../shared/shader/body.ts";
import { addonFiles, demoFiles, GODOT_VERSIONS } from "./godotFiles.ts";

const allFiles = (version) => [...addonFiles(version), ...demoFiles(version)];
const textOf = (version, name) => addonFiles(version).find(({ path }) => path === `addons/spanwright/${name}`)?.text;

test.each(GODOT_VERSIONS)("Godot %i gets every file that a script loads", (version) => {
  const files = allFiles(version);
  const loads = files.flatMap(({ path, text }) =>
    [...text.matchAll(/preload\("(res:\/\/)?(.+?)"\)/g)].map(([, root, wanted]) =>
      root ? wanted : posix.join(posix.dirname(path), wanted),
    ),
  );
  expect(loads.length).toBeGreaterThan(20);
  expect(files.map(({ path }) => path)).toEqual(expect.arrayContaining(loads));
});

test("Godot 4 gets the editor's shader, and every file that the first release gave it", () => {
  for (const name of ["cable.gdshader", "sprites.gdshader"]) expect(textOf(4, name)).toContain(SHADER_BODY);
  const released = addonFiles(3).map(({ path }) => path.replace(/\.shader$/, ".gdshader"));
  expect(released).toHaveLength(20);
  expect(addonFiles(4).map(({ path }) => path)).toEqual(expect.arrayContaining(released));
});

test("each public member of the Godot 4 addon has help", () => {
  const members = addonFiles(4).flatMap(({ path, text }) =>
    [
      ...text.matchAll(
        /^(.*)\n(?:@warning_ignore.*\n)?(?:@export\S*(?:\(.*\))? |static )?(?:func|var|signal) ([a-z]\w*)/gm,
      ),
    ].map(([, above, name]) => ({ name: `${path}: ${name}`, hasHelp: above.startsWith("##") })),
  );
  expect(members.length).toBeGreaterThan(100);
  expect(members.filter(({ hasHelp }) => !hasHelp).map(({ name }) => name)).toEqual([]);
});
