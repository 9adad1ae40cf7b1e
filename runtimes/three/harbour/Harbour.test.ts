import { Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { expect, it } from "vitest";
import { cellGlb } from "../../../shared/export/cellGlb.ts";
import { cellJson } from "../../../shared/export/cellJson.ts";
import { seaSchema } from "../../../shared/format/harbour.ts";
import { distance } from "../../../shared/geometry/vector.ts";
import { seaHeight } from "../../../shared/harbour/sea.ts";
import { builtHarbour } from "../../../shared/testing/harbour.ts";
import { ExportedCell } from "../ExportedCell.ts";
import { Harbour } from "./Harbour.ts";
import { SeaMesh } from "./SeaMesh.ts";
import { Timeline } from "./Timeline.ts";

it("plays an export as the editor plays its cell", async () => {
  const { built, data, site } = builtHarbour({
    mess: 0,
    seas: [{ id: "sea", at: [0, -1, 20], size: [30, 30], waveSize: [0.07, 4, 0.07] }],
    buildings: [
      { id: "boat", recipe: "boat", at: [0, 0, 20], float: { length: 6, width: 2 } },
      { id: "box", recipe: "crate", at: [0, 0, 0], yaw: 20, dent: {} },
    ],
    wires: [{ id: "line", points: [[0, 1, 4], { building: "boat", at: [0, 0, 0] }] }],
    winches: [{ id: "crane", at: [2.5, 6.5, 0] }],
  });
  const gltf = await new GLTFLoader().parseAsync((await cellGlb(built)).slice().buffer, "");
  const cell = await ExportedCell.from(gltf, JSON.parse(cellJson(built)));
  const { harbour } = cell;
  const [crate] = harbour.props.get("box").children;
  const source = crate.geometry;
  const sound = source.attributes.position.array.slice();
  const editor = new Timeline(data, site);
  editor.send({ kind: "push", winch: "crane", velocity: [-4, 0, 0] }, 0);
  harbour.pushLoad("crane", new Vector3(-4, 0, 0));
  expect(() => harbour.runWinch("davit", 1)).toThrow('no winch "davit". It has [crane]');
  cell.update({ time: 0 });
  editor.viewAt(0);
  await Promise.all([harbour.ready, editor.ready]);
  cell.update({ time: 2 });

  const water = seaHeight(data.seas[0], 0, 20, 2);
  expect(harbour.props.get("boat").position.toArray()).toEqual([0, water, 20]);
  const line = cell.wires.get("line");
  const { position } = line.geometry.attributes;
  const plugEnd = line.position
    .clone()
    .fromBufferAttribute(position, position.count - 1)
    .add(line.position);
  expect(Math.abs(water + 1)).toBeGreaterThan(0.5);
  expect(distance(plugEnd.toArray(), [0, water, 20])).toBeLessThan(0.2);
  expect(distance(harbour.loadOf("crane").position.toArray(), editor.viewAt(2).winches[0].load.at)).toBeLessThan(0.001);

  expect(crate.geometry.attributes.position.count).toBeGreaterThan(100);
  expect(source.attributes.position.array).toEqual(sound);
  harbour.mend("box");
  cell.update({ time: 2 });
  expect(crate.geometry).toBe(source);
});

it("touches no vertex of a sea from one frame to the next, whatever its size", () => {
  const sea = new SeaMesh(seaSchema.parse({ id: "sea", at: [0, 0, 0], size: [256, 256] }));
  const { geometry } = sea;
  const before = structuredClone(geometry.attributes.position.array);
  sea.update(5);
  expect(sea.geometry).toBe(geometry);
  expect([geometry.attributes.position.version, geometry.instanceCount]).toEqual([0, 256]);
  expect(geometry.attributes.position.array).toEqual(before);
});

it("a kept dent is not new again when the clock is wound back, but is when the keeping is undone", async () => {
  const { data, site } = builtHarbour({ buildings: [{ id: "box", recipe: "crate", at: [0, 0, 0], dent: {} }] });
  const harbour = new Harbour();
  const newAt = (time) => {
    harbour.update({ time });
    return harbour.view.hits.get("box") ?? [];
  };
  harbour.show(data, site);
  harbour.send({ kind: "ball", at: [0, 8, 0], velocity: [0, 0, 0], mass: 50, radius: 0.3 }, 0);
  newAt(0);
  await harbour.ready;
  const hits = newAt(3);
  expect(hits.length).toBeGreaterThan(0);
  harbour.show({ ...data, dentables: [{ ...data.dentables[0], hits }] }, site);
  expect([3, 2.99, 0.1, 3].flatMap(newAt)).toEqual([]);
  harbour.show(data, site);
  expect(newAt(3)).toEqual(hits);
});
