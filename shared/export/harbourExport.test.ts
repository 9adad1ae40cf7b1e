import { WebIO } from "@gltf-transform/core";
import { validateBytes } from "gltf-validator";
import { describe, expect, it } from "vitest";
import { formatProblem } from "../format/problem.ts";
import { readProject } from "../format/readProject.ts";
import { printProject } from "../format/writeProject.ts";
import { checkProject } from "../problems/checkProject.ts";
import { builtOf, project, recipe } from "../testing/build.ts";
import { builtHarbour, harbourProject } from "../testing/harbour.ts";
import { cellGlb } from "./cellGlb.ts";
import { cellJson } from "./cellJson.ts";

const SEA = { id: "sea", at: [0, -1, 20], size: [30, 30] };
const BOAT = { id: "boat", recipe: "boat", at: [0, 0, 20], float: { length: 6, width: 2 } };
const dent = { maxDeformDelta: 0.4, hits: [{ at: [0, 2, 0], normal: [0, 1, 0] }] };

/** How low the middle of a mesh's top is. */
function dip(node, above) {
  const values = node.getMesh().listPrimitives()[0].getAttribute("POSITION").getArray();
  return Math.min(...values.filter((y, i) => i % 3 === 1 && y > above && values[i - 1] === 0 && values[i + 1] === 0));
}

async function nodesOf(bytes) {
  const { issues } = await validateBytes(bytes);
  expect(issues.messages.filter(({ severity, code }) => severity < 2 || code === "UNUSED_OBJECT")).toEqual([]);
  const nodes = (await new WebIO().readBinary(bytes)).getRoot().listNodes();
  return Object.fromEntries(nodes.map((node) => [node.getName(), node]));
}

describe("the export", () => {
  it("adds stiffness and damping to a winch, and puts a carried one in world coordinates", () => {
    const buildings = [{ id: "mast", recipe: "house", at: [10, 0, 0], yaw: 90 }];
    const winches = [
      { id: "crane", at: [0, 12, 0], length: 5 },
      { id: "davit", building: "mast", at: [2, 5, 0] },
    ];
    const file = JSON.parse(cellJson(builtHarbour({ buildings, winches }).built));
    expect(file.winches).toMatchObject([{ id: "crane", at: [0, 12, 0], length: 5 }, { at: [10, 5, -2] }]);
    expect(file.winches[0].stiffness).toBeCloseTo(145_869.5, 1);
    expect(file.winches[0].damping).toBeCloseTo(116_695.6, 1);
    expect(file).not.toHaveProperty("seas");
  });

  it("has each boat and dented prop once, with the dents baked in", async () => {
    const crates = [
      { id: "dented", recipe: "crate", at: [0, 0, 0], scale: [1, 2, 1], dent },
      { id: "sound", recipe: "crate", at: [9, 0, 0] },
    ];
    const { built } = builtHarbour({ mess: 0, seas: [SEA], buildings: [BOAT, ...crates] });
    const { floaters, dentables } = JSON.parse(cellJson(built));
    for (const buildings of [false, true]) {
      const nodes = await nodesOf(await cellGlb(built, { buildings }));
      expect(nodes[floaters[0].node].getTranslation()).toEqual([0, -1, 20]);
      expect(dip(nodes[dentables[0].node], 1)).toBeCloseTo(2 - 0.4 / 2, 4);
      expect(Object.keys(nodes).filter((name) => name.startsWith("building_"))).toEqual(
        buildings ? ["building_sound_node"] : [],
      );
    }
  });

  it("bakes a dent into an imported model, in world metres", async () => {
    const positions = new Float32Array([-1, 1, -1, -1, 1, 1, 1, 1, 1, 1, 1, -1]).map((value) => value * 10);
    const material = {
      color: [1, 1, 1],
      opacity: 1,
      alphaMode: "OPAQUE",
      alphaCutoff: 0.5,
      doubleSided: false,
      emissive: [0, 0, 0],
    };
    const surfaces = [{ positions, indices: new Uint32Array([0, 1, 2, 0, 2, 3]), material }];
    const models = new Map([["models/lid.glb", { surfaces, bounds: { min: [-10, -10, -10], max: [10, 10, 10] } }]]);
    const lid = recipe(
      "lid",
      [{ id: "a", shape: "model", model: "models/lid.glb", at: [0, 0, 0], size: [2, 2, 2] }],
      "prop",
    );
    const built = builtOf(project([lid], { buildings: [{ id: "lid", recipe: "lid", at: [0, 0, 0], dent }] }));
    expect(dip((await nodesOf(await cellGlb(built, {}, models))).model, 0)).toBeCloseTo(10 - 0.4 * 10, 3);
  });
});

describe("a value out of range", () => {
  const winch = (values) => ({ winches: [{ id: "crane", at: [0, 12, 0], ...values }] });
  it.each([
    [winch({ length: 0 }), "winches[0].length: must be at least 0.1, but is 0"],
    [winch({ length: 30 }), "winches[0].length: must be from minLength to maxLength, 1 to 20, but is 30"],
    [winch({ load: -5 }), "winches[0].load: must be at least 0.1, but is -5"],
    [winch({ building: "gone" }), 'winches["crane"].building: there is no building "gone"'],
    [
      { seas: [{ ...SEA, size: [40_000, 25_000] }] },
      "seas[0].size: this sea is 40000 by 25000 cubes, but the limit is 1024",
    ],
    [{ seas: [{ ...SEA, cubeSize: 0 }] }, "seas[0].cubeSize: must be at least 0.05, but is 0"],
    [{ buildings: [{ ...BOAT, float: { length: 0, width: 2 } }] }, "buildings[0].float.length: must be at least 0.01"],
    [{ buildings: [BOAT] }, 'warning: buildings["boat"].float: "boat" is not over a sea'],
  ])("is named with its place: %#", (values, message) => {
    const whole = harbourProject({});
    const files = printProject({ ...whole, cells: [{ ...whole.cells[0], ...values }] });
    const problems = checkProject(readProject(files)).map(formatProblem);
    expect(problems).toEqual([expect.stringContaining(message)]);
    expect(problems[0]).toMatch(/^cells\/town\.json:\d+:\d+: /);
  });
});
