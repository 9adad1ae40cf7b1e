import { posix } from "node:path";
import { expect, test } from "vitest";
import { SHADER_BODY } from "../../shared/shader/body.ts";
import { fileFor, GODOT_VERSIONS } from "./dialect.ts";
import { addonFiles, demoFiles } from "./files.ts";

const allFiles = (version) => [...addonFiles(version), ...demoFiles(version)];

test("a line can differ between the versions, or belong to one", () => {
  const file = { path: "a.gd", text: '\tthree() #4: four()\n\tlock() #4:\n\t#4: only()\nyield(f.g(), "completed")' };
  expect(fileFor(3, file).text).toBe('\tthree()\n\tlock()\nyield(f.g(), "completed")');
  expect(fileFor(4, file).text).toBe("\tfour()\n\tonly()\nawait f.g()");
});

test.each(GODOT_VERSIONS)("Godot %i gets the editor's shader, and every file that a script loads", (version) => {
  const files = allFiles(version);
  expect(files.find(({ path }) => /cable\.(gd)?shader$/.test(path)).text).toContain(SHADER_BODY);
  for (const { path, text } of files) {
    for (const [, root, wanted] of text.matchAll(/preload\("(res:\/\/)?(.+?)"\)/g)) {
      expect(
        files.map((file) => file.path),
        path,
      ).toContain(root ? wanted : posix.join(posix.dirname(path), wanted));
    }
  }
});

// Godot 4 is not run by any test, so this is all that would notice a new script's use of something that it renamed.
const GONE_IN_4 =
  /^(tool|export|onready)\b|\b(yield|setget|Spatial\w*|Pool\w+Array|Transform|Quat|File|Directory|(Rigid|Static|Kinematic)Body|CollisionShape|MultiMeshInstance|CubeMesh|parse_json|deg2rad|rad2deg|stepify|rand_range)\b|\b(translation|scancode|rect_\w+)\b|\.(empty|instance|xform|xform_inv|linear_interpolate|get_len)\(/;

test("nothing that Godot 4 has renamed is left in its version", () => {
  const lines = allFiles(4).flatMap(({ path, text }) => (path.endsWith(".gd") ? text.split("\n") : []));
  expect(lines.filter((line) => GONE_IN_4.test(line.replace(/#.*/, "")))).toEqual([]);
});
