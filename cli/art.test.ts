// Runs the built command line, which `npm test` builds first.

import { spawnSync } from "node:child_process";
import { existsSync, mkdtempSync, readdirSync, readFileSync, rmSync, statSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { NodeIO } from "@gltf-transform/core";
import { ALL_EXTENSIONS } from "@gltf-transform/extensions";
import { unzipSync, zipSync } from "fflate";
import { validateBytes } from "gltf-validator";
import { Triangle, Vector3 } from "three";
import { afterEach, beforeEach, describe, expect, test } from "vitest";
import { cellFileSchema } from "../shared/export/cellFileSchema.ts";
import { STATES, wireSchema } from "../shared/format/cell.ts";
import { styleSchema } from "../shared/format/style.ts";
import { BUILT_IN_STYLES } from "../shared/layout/builtIn.ts";
import { ART, FESTIVAL, streetOfStyles, writeArt } from "../shared/testing/art.ts";
import { facingWalls, project, recipe } from "../shared/testing/build.ts";
import { writeProject } from "../shared/testing/writeProject.ts";

const PROGRAM = join(import.meta.dirname, "../out/cli/spanwright.js");
const TAPE = { id: "tape", radius: 0.02, texture: ART.stripes, normalMap: ART.ribs };

let scratch = "";
beforeEach(() => {
  scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
});
afterEach(() => rmSync(scratch, { recursive: true, force: true }));

const run = (...args) => spawnSync(process.execPath, [PROGRAM, ...args], { cwd: scratch, encoding: "utf8" });
const read = (path) => readFileSync(join(scratch, path));
const json = (path) => JSON.parse(read(path).toString());
const glb = async (path) => (await new NodeIO().registerExtensions(ALL_EXTENSIONS).readBinary(read(path))).getRoot();
const town = (styles, changes = { mess: 0.1 }) =>
  writeArt(writeProject(join(scratch, "town"), streetOfStyles(styles, changes)));

async function expectValid(path) {
  const { issues } = await validateBytes(new Uint8Array(read(path)), { maxIssues: 200 });
  expect(issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
}

describe("a baked export", { timeout: 60_000 }, () => {
  test("stores a model once with its own materials, and 1,500 copies add under 1 MB", async () => {
    const hangers = [{ ...FESTIVAL.hangers[0], every: 2 }];
    await town([{ id: "bare" }, { id: "lit", hangers, shadows: true }], { mess: 1 });
    expect(run("export", "town", "--out", "out")).toMatchObject({ status: 0, stderr: "" });
    const size = (id) => read(`out/${id}.glb`).length + read(`out/${id}.cell.json`).length;
    expect(size("lit") - size("bare")).toBeLessThan(1e6);

    const [bare, lit] = [json("out/bare.cell.json"), json("out/lit.cell.json")];
    expect(cellFileSchema.parse(lit).art).toEqual(lit.art);
    expect([bare.version, lit.version]).toEqual([1, 2]);
    const { rows } = lit.art.instances.find(({ state }) => state === "taut");
    expect(rows.length).toBeGreaterThan(1500);
    console.log(`${rows.length} copies add ${size("lit") - size("bare")} bytes`);
    expect(lit.cables.map(({ hung }) => hung)).toEqual(
      lit.cables.map((_, i) => rows.filter((row) => row[12] === i).length),
    );

    expect(lit.art.files).toMatchObject([{ path: ART.lamp, shadows: true }]);
    expect(bare.glows).toBeUndefined();
    expect(lit.glows.length).toBeGreaterThan(5);
    for (const { color } of lit.glows) expect(color).toEqual([1, 0.45, 0.08]);

    await expectValid("out/lit.glb");
    const root = await glb("out/lit.glb");
    const names = [...STATES.map((state) => `cables_${state}`), lit.art.files[0].node];
    expect(root.listMeshes().map((mesh) => mesh.getName())).toEqual(names);
    const [brass, glass] = root
      .listMeshes()[4]
      .listPrimitives()
      .map((each) => each.getMaterial());
    expect([brass.getMetallicFactor(), brass.getRoughnessFactor()]).toEqual([0.9, 0.4]);
    expect(glass.getEmissiveFactor()).toEqual([1, 0.45, 0.08]);
    expect(glass.getExtension("KHR_materials_emissive_strength").getEmissiveStrength()).toBe(1.5);
  });

  test("has the art of a cable's own style too, whether baked, live or plain", async () => {
    const cables = [{ id: "pin", from: "a/wall/hook", to: "b/wall/hook", style: "festival" }];
    const walls = facingWalls(12, 6, { mess: 0, cables });
    await writeArt(
      writeProject(join(scratch, "town"), { ...walls, styles: [styleSchema.parse(FESTIVAL), ...walls.styles] }),
    );
    for (const kind of [["baked"], ["live", "--live"], ["plain", "--plain"]]) run("export", "town", "--out", ...kind);
    const { art, cables: exported, otherStyles } = json("baked/town.cell.json");
    expect(exported[0].hung).toBeGreaterThan(2);
    expect(art.skins).toMatchObject([{ style: "festival", twist: 3.3333 }]);
    expect(json("live/town.live.json").art).toEqual(art);
    for (const path of ["live/town.live.glb", "plain/town.glb"]) await expectValid(path);
    const nodes = (await glb("plain/town.glb")).getDefaultScene().listChildren();
    expect(nodes.map((node) => node.getName())).toEqual(["cables_taut", otherStyles[0].nodes.taut, "brackets"]);
    expect(nodes[0].listChildren()).toHaveLength(exported[0].hung);
  });

  test("names missing and broken art by its place, and still has the cables", async () => {
    const folder = await town([{ ...FESTIVAL, texture: ART.stripes, normalMap: ART.ribs }]);
    rmSync(join(folder, ART.lamp));
    writeFileSync(join(folder, ART.hook), "version https://git-lfs.github.com/spec/v1");
    writeFileSync(join(folder, ART.stripes), read(`town/${ART.stripes}`).subarray(0, 90));
    writeFileSync(join(folder, ART.ribs), "ribs");
    for (const { status, stderr } of [run("check", "town"), run("export", "town", "--out", "out")]) {
      expect(status).toBe(0);
      expect(stderr).toMatch(/wiring\.json:\d+:\d+.*models\/lamp\.glb: cannot be read: it does not exist/);
      expect(stderr).toMatch(/wiring\.json:\d+:\d+.*models\/hook\.glb: .*Git LFS pointer/);
      expect(stderr).toMatch(/wiring\.json:\d+:\d+.*models\/stripes\.png: .*damaged picture/);
      expect(stderr).toMatch(/wiring\.json:\d+:\d+.*models\/ribs\.png: .*not a PNG or JPEG/);
    }
    const { cables, art } = json("out/festival.cell.json");
    expect(new Set(cables.map(({ hung }) => hung))).toEqual(new Set([0]));
    expect(art).toMatchObject({ files: [], instances: [], skins: [{ twist: 3.3333 }] });
    await expectValid("out/festival.glb");
  });

  test("is made again when only a model has changed", async () => {
    const folder = await town(
      Array.from({ length: 9 }, (_, i) => ({ ...FESTIVAL, id: `s${i}` })),
      { mess: 0.02 },
    );
    run("export", "town", "--out", "out");
    expect(run("export", "town", "--out", "out").stdout).toContain("9 cells already up to date");
    const before = read("out/s0.glb");
    await writeArt(folder, [0, 1, 0]);
    run("export", "town", "--out", "out");
    expect(read("out/s0.glb").equals(before)).toBe(false);
  });

  test("into a Godot 3 game is an error that names the feature", async () => {
    await town([FESTIVAL]);
    const { status, stderr } = run("export", "town", "--out", "game", "--demo", "3");
    expect(status).toBe(1);
    expect(stderr).toMatch(/a style with models of its own.*Godot 3/);
    expect(stderr).toMatch(/a style of rope.*Godot 3/);
  });
});

describe("a plain export", { timeout: 120_000 }, () => {
  function* trianglesOf(primitive) {
    const indices = primitive.getIndices().getArray();
    const at = (name, i) => new Vector3(...primitive.getAttribute(name).getElement(i, []));
    for (let i = 0; i < indices.length; i += 3) {
      const corners = [...indices.subarray(i, i + 3)];
      yield ["POSITION", "TEXCOORD_0"].map((name) => new Triangle(...corners.map((corner) => at(name, corner))));
    }
  }

  test("passes Khronos's validator in every style, with standard materials and no triangle without area", async () => {
    const styles = [...BUILT_IN_STYLES, FESTIVAL, TAPE, { id: "chain", body: "chain" }];
    const wires = [wireSchema.parse({ id: "bell", points: [0, 4].map((x) => [x, 3, 0]), steps: 8 })];
    await town(styles, { mess: 0.04, wires });
    expect(run("export", "town", "--out", "out", "--plain")).toMatchObject({ status: 0, stderr: "" });
    const glowing = [];
    for (const { id } of styles) {
      await expectValid(`out/${id}.glb`);
      const root = await glb(`out/${id}.glb`);
      expect(root.listExtensionsRequired()).toEqual([]);
      const drawn = root.listNodes().flatMap((node) => (node.getMesh() && node.getName()) || []);
      expect(drawn).toEqual([...STATES.map((state) => `cables_${state}`), "wire_bell_node"]);
      const detail = root.listNodes().find((node) => node.getName() === "bracket_detail");
      expect(detail !== undefined).toBe(BUILT_IN_STYLES.some((style) => style.id === id));
      expect(new Set(detail?.listChildren().map((node) => node.getMesh())).size).toBeLessThan(3);
      let least = Number.POSITIVE_INFINITY;
      for (const primitive of root.listMeshes().flatMap((mesh) => mesh.listPrimitives())) {
        expect(
          primitive
            .listSemantics()
            .filter((name) => name !== "TANGENT")
            .sort(),
        ).toEqual(["NORMAL", "POSITION", "TEXCOORD_0"]);
        for (const [shape, uv] of trianglesOf(primitive)) least = Math.min(least, shape.getArea(), uv.getArea());
      }
      expect(least, id).toBeGreaterThan(1e-9);
      const inTaut = [root.listNodes()[0], ...root.listNodes()[0].listChildren()].flatMap((node) =>
        node.getMesh().listPrimitives(),
      );
      if (inTaut.some((each) => each.getMaterial().getEmissiveFactor().some(Boolean))) glowing.push(id);
    }
    expect(glowing).toEqual(["cyberpunk", "fantasy", "meat", "eldritch", "festival"]);

    const [taut] = (await glb("out/festival.glb")).listNodes();
    const hung = json("out/festival.cell.json").cables.reduce((sum, cable) => sum + cable.hung, 0);
    expect(hung).toBeGreaterThan(10);
    expect(taut.listChildren()).toHaveLength(hung);
    expect(new Set(taut.listChildren().map((node) => node.getMesh())).size).toBe(1);
  });

  test.each([
    [undefined, 4 * 2 * Math.PI * 0.02],
    [1.5, 1.5],
  ])("lays a texture of length %s at its true scale", async (textureLength, metres) => {
    await town([{ ...TAPE, textureLength }], { mess: 0.04 });
    run("export", "town", "--out", "out", "--plain");
    const [taut] = (await glb("out/tape.glb")).listMeshes();
    const cable = taut.listPrimitives().find((each) => each.getMaterial().getBaseColorTexture());
    expect(Buffer.from(cable.getMaterial().getNormalTexture().getImage())).toEqual(read(`town/${ART.ribs}`));
    const triangles = [...trianglesOf(cable)];
    expect(triangles.length).toBeGreaterThan(100);
    // One copy covers its length of all three sides.
    const covered = metres * 3 * Math.sqrt(3) * 0.02;
    for (const [shape, uv] of triangles) expect(shape.getArea() / uv.getArea() / covered).toBeCloseTo(1, 1);
  });

  test("cannot also be live", async () => {
    await town([TAPE]);
    expect(run("export", "town", "--out", "out", "--plain", "--live").status).toBe(2);
  });
});

describe("a style's file", { timeout: 60_000 }, () => {
  async function exported() {
    const pole = recipe(
      "mast",
      [{ id: "mast", shape: "model", model: ART.sign, at: [0, 0, 0], size: [1, 9, 1] }],
      "pole",
    );
    const street = streetOfStyles([{ ...FESTIVAL, texture: ART.stripes, pole: "mast" }]);
    await writeArt(writeProject(join(scratch, "town"), { ...street, recipes: [...street.recipes, pole] }));
    expect(run("export-style", "town", "festival", "--out", "festival.swstyle")).toMatchObject({
      status: 0,
      stderr: "",
    });
    return writeProject(join(scratch, "other"), project([recipe("mast", [])], {}, { id: "festival" }));
  }
  const filesOf = (folder) =>
    readdirSync(folder, { recursive: true }).filter((path) => statSync(join(folder, path)).isFile());

  test("carries its art and its pole into another project, and replaces nothing there", async () => {
    const other = await exported();
    await writeArt(other, [0, 0, 1]);
    const ownLamp = read(`other/${ART.lamp}`);
    expect(run("import-style", "other", "festival.swstyle").stdout).toContain(
      'the style "festival-2", with 4 new files',
    );
    const { version, styles } = json("other/wiring.json");
    expect([version, styles.map(({ id }) => id)]).toEqual([2, ["festival", "festival-2"]]);
    const { hangers, bracket, texture, pole } = styles[1];
    const arrived = {
      lamp: hangers[0].model,
      hook: bracket.model,
      stripes: texture,
      sign: json(`other/recipes/${pole}.json`).parts[0].model,
    };
    for (const [name, path] of Object.entries(arrived))
      expect(read(`other/${path}`)).toEqual(read(`town/${ART[name]}`));
    expect(read(`other/${ART.lamp}`)).toEqual(ownLamp);
    expect(json("other/recipes/mast.json").parts).toEqual([]);

    const before = [filesOf(other), json("other/wiring.json")];
    expect(run("import-style", "other", "festival.swstyle").status).toBe(0);
    expect([filesOf(other), json("other/wiring.json")], "a second import adds nothing").toEqual(before);

    const inFolder = Object.entries(unzipSync(read("festival.swstyle"))).map(([path, bytes]) => [
      `ours/${path}`,
      bytes,
    ]);
    writeFileSync(join(scratch, "rezipped.swstyle"), zipSync(Object.fromEntries(inFolder)));
    expect(run("import-style", "other", "rezipped.swstyle").stdout).toContain('"festival-2", with 0 new files');
  });

  test("is refused whole if it is damaged, and writes only under models", async () => {
    const other = await exported();
    const before = filesOf(other);
    const entries = unzipSync(read("festival.swstyle"));
    const { [ART.lamp]: _, ...lacking } = entries;
    const damaged = [
      [read("festival.swstyle").subarray(0, 500), "not a style's file"],
      [zipSync(lacking), "it lacks models/lamp.glb"],
      [zipSync({ ...entries, "wiring.json": Buffer.from("{") }), "wiring.json:1"],
    ];
    for (const [bytes, cause] of damaged) {
      writeFileSync(join(scratch, "bad.swstyle"), bytes);
      expect(run("import-style", "other", "bad.swstyle")).toMatchObject({
        status: 1,
        stderr: expect.stringMatching(`^bad.swstyle: .*${cause}`),
      });
    }
    expect(filesOf(other)).toEqual(before);
    writeFileSync(join(scratch, "odd.swstyle"), zipSync({ ...entries, "models/../../stray.txt": Buffer.from("x") }));
    expect(run("import-style", "other", "odd.swstyle").status).toBe(0);
    expect(filesOf(scratch).filter((path) => path.includes("stray"))).toEqual([]);

    rmSync(join(scratch, "town", ART.hook));
    expect(run("export-style", "town", "festival", "--out", "again.swstyle")).toMatchObject({
      status: 1,
      stderr: expect.stringContaining("models/hook.glb"),
    });
    expect(existsSync(join(scratch, "again.swstyle"))).toBe(false);
    writeFileSync(join(other, "wiring.json"), '{ "version": 1, "styles": [{ "id": "a", "radius": "N/A" }] }');
    expect(run("import-style", "other", "festival.swstyle").stderr).toMatch(/wiring\.json:1:\d+.*radius/);
  });
});
