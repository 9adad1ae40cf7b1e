import { mkdirSync, mkdtempSync, realpathSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, expect, test } from "vitest";
import { linkFolder } from "../shared/testing/links.ts";
import { placeToShow } from "./placeToShow.ts";

const scratch = realpathSync(mkdtempSync(join(tmpdir(), "spanwright-")));
const folder = join(scratch, "project");
mkdirSync(join(folder, "cells"), { recursive: true });
mkdirSync(join(scratch, "elsewhere"));
for (const file of ["elsewhere/a.json", "project/cells/plain.json"]) writeFileSync(join(scratch, file), "{}");
linkFolder(join(scratch, "elsewhere"), join(folder, "cells/linked.json"));
linkFolder(join(scratch, "nothing"), join(folder, "cells/dangling.json"));
linkFolder(join(scratch, "elsewhere"), join(folder, "recipes"));
afterAll(() => rmSync(scratch, { recursive: true }));

test.each([
  ["cells/plain.json", "cells/plain.json"],
  ["cells/linked.json", "cells/linked.json"],
  ["cells/dangling.json", "cells/dangling.json"],
  ["cells/gone.json", "cells"],
  ["recipes/a.json", "recipes"],
  ["models/gone/gone.glb", ""],
])("%s is shown as “%s”", async (path, shown) => {
  expect(await placeToShow(folder, path)).toBe(join(folder, shown));
});

test("a path outside the project is refused", async () => {
  await expect(placeToShow(folder, "../elsewhere/a.json")).rejects.toThrow("outside its folder");
});
