import { execFileSync, spawn } from "node:child_process";
import { existsSync, mkdirSync, readdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import packageJson from "../../package.json" with { type: "json" };
import { referenceStreet } from "../../shared/testing/referenceStreet.ts";
import { expect, ROOT, readJson, test, writeProject } from "../support/editor.ts";

// Without what the npm that runs the tests has set, as in a user's own terminal.
const env = Object.fromEntries(Object.entries(process.env).filter(([name]) => !/^(npm_|INIT_CWD$)/.test(name)));
const run = (cwd, program, ...args) => execFileSync(program, args, { cwd, env, encoding: "utf8", stdio: "pipe" });

const SOURCES = {
  "npm pack"(scratch) {
    // Before version 11, npm builds again despite --ignore-scripts, under the other tests that are running the build.
    run(ROOT, "npm", "pack", "--ignore-scripts", "--script-shell=true", "--pack-destination", scratch);
    return join(
      scratch,
      readdirSync(scratch).find((name) => name.endsWith(".tgz")),
    );
  },
  "a git URL": () => `git+${pathToFileURL(ROOT)}#${run(ROOT, "git", "rev-parse", "HEAD").trim()}`,
};

test.skip(process.platform !== "linux", "It finds the editor's settings where Linux keeps them.");

for (const [name, source] of Object.entries(SOURCES)) {
  test(`installed from ${name}, it exports, opens the editor and gives typed three.js`, async ({ scratch }) => {
    test.skip(name === "a git URL" && !existsSync(join(ROOT, ".git")), "This is not a git checkout.");
    test.setTimeout(1_200_000);
    const game = join(scratch, "game");
    mkdirSync(game);
    writeFileSync(join(game, "package.json"), '{ "type": "module", "private": true }');
    const peers = ["three", "@types/three"].map((peer) => `${peer}@${packageJson.devDependencies[peer]}`);
    run(game, "npm", "install", "--prefer-offline", source(scratch), ...peers);
    const bin = join(game, "node_modules/.bin/spanwright");
    const page = readdirSync(join(game, "node_modules/spanwright/out/renderer"));
    expect(page.sort(), "the tests' probe is left out").toEqual(["assets", "index.html"]);
    const project = writeProject(join(scratch, "town"), referenceStreet());

    run(game, bin, "export", project, "--out", "cells");
    expect(readJson(game, "cells/town.cell.json").cables.length).toBeGreaterThan(350);

    writeFileSync(
      join(game, "main.ts"),
      'import { loadCell } from "spanwright/three";\n// @ts-expect-error\nloadCell(1);\n',
    );
    run(
      game,
      join(ROOT, "node_modules/.bin/tsc"),
      "main.ts",
      "--noEmit",
      "--strict",
      "--module",
      "nodenext",
      "--types",
      "three",
    );
    expect(
      run(game, process.execPath, "-e", 'import("spanwright/three").then((all) => console.log(typeof all.loadCell))'),
    ).toBe("function\n");

    // The editor notes a project as recent once its window has asked for it.
    const settings = join(scratch, "settings");
    const editor = spawn(bin, [project], { cwd: game, env: { ...env, XDG_CONFIG_HOME: settings }, stdio: "ignore" });
    const ended = new Promise((done) => editor.on("exit", done));
    try {
      const recent = join(settings, "Spanwright/settings/recent.json");
      await expect.poll(() => existsSync(recent) && readJson(recent)[0].folder, { timeout: 700_000 }).toBe(project);
    } finally {
      editor.kill();
      await ended;
    }
  });
}
