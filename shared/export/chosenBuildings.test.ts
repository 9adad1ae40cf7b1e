import { WebIO } from "@gltf-transform/core";
import { validateBytes } from "gltf-validator";
import { expect, test } from "vitest";
import { builtOf, facingWalls } from "../testing/build.ts";
import { cellGlb } from "./cellGlb.ts";

async function nodesOf(built, options) {
  const glb = await cellGlb(built, options);
  expect((await validateBytes(glb)).issues.messages.filter(({ severity }) => severity < 2)).toEqual([]);
  const nodes = (await new WebIO().readBinary(glb)).getRoot().listNodes();
  return Object.fromEntries(nodes.map((node) => [node.getName(), node]));
}

test("additions are the automatic poles and what was placed here, and nothing that was imported", async () => {
  const source = { file: "level.glb", objects: [{ name: "A", role: "building", building: "a" }] };
  const streets = [{ id: "s", points: [-40, 40].map((z) => [10, z]), width: 6 }];
  const built = builtOf(facingWalls(20, 10, { style: "steampunk", source, streets }));
  const poles = built.layout.buildings.filter(({ automatic }) => automatic).length;
  const names = async (options) => (await nodesOf(built, options)).buildings?.listChildren().map((n) => n.getName());

  const added = await names({ additions: true });
  expect(poles).toBeGreaterThan(1);
  expect(added).toHaveLength(poles + 1);
  expect(added).toContain("building_b_node");
  expect((await names({ additions: true, buildings: true })).sort()).toEqual([...added, "building_a_node"].sort());
  expect(await names({})).toBeUndefined();
});

test("terrain is exported on request: each sample in its place, facing up, and with collision if asked", async () => {
  const heights = [
    [0, 1, 2],
    [3, 4, 5],
  ];
  const built = builtOf(facingWalls(20, 10, { ground: { origin: [100, -8], spacing: 4, heights } }));
  const { terrain, "terrain_collision-colonly": solid } = await nodesOf(built, { terrain: true, collision: true });
  const [primitive] = terrain.getMesh().listPrimitives();
  const corners = [...primitive.getIndices().getArray()].map((index) =>
    primitive
      .getAttribute("POSITION")
      .getElement(index, [])
      .map((value, axis) => value + terrain.getTranslation()[axis]),
  );
  expect(corners).toHaveLength(12);
  for (const [x, y, z] of corners) expect(y).toBe(heights[(z + 8) / 4][(x - 100) / 4]);
  for (let i = 0; i < corners.length; i += 3) {
    const [a, b, c] = corners.slice(i);
    expect((b[2] - a[2]) * (c[0] - a[0]) - (b[0] - a[0]) * (c[2] - a[2])).toBe(16);
  }
  expect(solid.getMesh().listPrimitives()[0].getIndices().getCount()).toBe(12);
  expect((await nodesOf(built, { additions: true })).terrain).toBeUndefined();
  expect((await nodesOf(builtOf(facingWalls(20, 10)), { terrain: true })).terrain).toBeUndefined();
});
