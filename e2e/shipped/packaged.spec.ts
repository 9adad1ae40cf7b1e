import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, ROOT, test } from "../support/editor.ts";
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
  const [runAsNode, , nodeOptions, inspect, integrity, onlyAsar] = binary.toString("latin1", wire, wire + 6);
  expect({ runAsNode, nodeOptions, inspect, integrity, onlyAsar }).toEqual({
    runAsNode: "0",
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
});
