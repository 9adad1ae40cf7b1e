import { WebIO } from "@gltf-transform/core";
import { validateBytes } from "gltf-validator";
import { expect, test } from "vitest";
import { STATES, wireSchema } from "../format/cell.ts";
import { BUILT_IN_STYLES } from "../layout/builtIn.ts";
import { builtOf, project } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { verticesOf } from "../testing/vertices.ts";
import { cellGlb } from "./cellGlb.ts";
import { cellJson } from "./cellJson.ts";

const wire = (id) =>
  wireSchema.parse({
    id,
    points: [
      [0, 3, 0],
      [4, 3, 0],
    ],
    steps: 4,
    pulse: true,
  });
const street = (changes) => builtOf(referenceStreet(), { mess: 0.15, wires: [wire("bell")], ...changes });

async function complaints(built) {
  const { issues } = await validateBytes(await cellGlb(built), { maxIssues: 100 });
  return issues.messages.filter(({ severity }) => severity < 2);
}

test.each(["plain", ...BUILT_IN_STYLES.map(({ id }) => id)])(
  "Khronos's validator accepts %s",
  async (style) => {
    expect(await complaints(street({ style }))).toEqual([]);
  },
  60_000,
);

test("and a cell with no cables, with or without a wire", async () => {
  expect(await complaints(builtOf(project([], {})))).toEqual([]);
  expect(await complaints(street({ mess: 0 }))).toEqual([]);
});

test("a plain viewer shows the starting state, and sparks of no area where the JSON says", async () => {
  const built = street({ state: "broken", style: "fantasy" });
  const root = (await new WebIO().readBinary(await cellGlb(built))).getRoot();
  const names = (nodes) => nodes.map((node) => node.getName());
  expect(names(root.listNodes())).toEqual([...STATES.map((state) => `cables_${state}`), "wire_bell_node"]);
  const shown = root.getDefaultScene().listChildren();
  expect(names(shown)).toEqual(["cables_broken", "wire_bell_node"]);

  const [primitive] = shown[0].getMesh().listPrimitives();
  expect(primitive.getMaterial().getAlphaMode()).toBe("OPAQUE");
  const [positions, normals, colors, uv0, uv1] = ["POSITION", "NORMAL", "COLOR_0", "TEXCOORD_0", "TEXCOORD_1"].map(
    (name) => primitive.getAttribute(name).getArray(),
  );
  const vertices = verticesOf({ positions, normals, colors, uv0, uv1 }, shown[0].getTranslation());
  const corners = [...primitive.getIndices().getArray()].map((index) => vertices[index]);
  const sparks = corners.filter(({ kind }) => kind === "spark");
  expect(sparks.length).toBeGreaterThan(0);
  expect(sparks.filter(({ at }, i) => `${at}` !== `${sparks[i - (i % 3)].at}`)).toEqual([]);

  const ends = JSON.parse(cellJson(built)).liveEnds.filter(({ state }) => state === "broken");
  expect(ends.filter(({ light }) => light)).toHaveLength(2);
  for (const { at, phase } of ends) {
    expect(sparks.find((spark) => spark.phase === phase && spark.place === 0).at).toEqual(
      at.map((x) => expect.closeTo(x, 3)),
    );
  }
}, 60_000);

test("wires get distinct node names that trigger none of Godot's import suffixes", async () => {
  const ids = ["door-col", "door_col", "Door Col", "cart_wheel2", "a$noimp b", "x-convcolonly.001", "門", "窓"];
  const built = street({ mess: 0, wires: ids.map(wire) });
  const names = JSON.parse(cellJson(built)).wires.map(({ node }) => node);
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(ids.length);
  for (const name of names) expect(name).toMatch(/^wire_\w*_node$/);
  const nodes = (await new WebIO().readBinary(await cellGlb(built))).getRoot().listNodes();
  expect(nodes.slice(4).map((node) => node.getName())).toEqual(names);
});

test.each(["cyberpunk", "eldritch"])(
  "%s gives the same bytes whatever the order of the buildings",
  async (style) => {
    const buildings = referenceStreet().cells[0].buildings.reverse();
    const [first, second] = [street({ style }), street({ style, buildings })];
    expect(Buffer.from(await cellGlb(first)).equals(await cellGlb(second))).toBe(true);
    expect(cellJson(first)).toBe(cellJson(second));
  },
  60_000,
);
