import { Frustum, Group, Matrix4, PerspectiveCamera, Vector3 } from "three";
import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { expect, test } from "vitest";
import { cellGlb } from "../../shared/export/cellGlb.ts";
import { cellJson } from "../../shared/export/cellJson.ts";
import { STATES } from "../../shared/format/cell.ts";
import { isBurst } from "../../shared/shader/sparks.ts";
import { builtOf, facingWalls } from "../../shared/testing/build.ts";
import { glowingCable } from "../../shared/testing/glowing.ts";
import { ExportedCell } from "./ExportedCell.ts";

async function load(built) {
  const gltf = await new GLTFLoader().parseAsync(new Uint8Array(await cellGlb(built)).buffer, "");
  return ExportedCell.from(gltf, JSON.parse(cellJson(built)));
}

const cables = [{ id: "c", from: "a/wall/hook", to: "b/wall/hook", fate: "break", sag: 0.139304 }];
const wires = ["lift.col", "gate"].map((id) => ({
  id,
  points: [
    [1, 2, 0],
    [5, 2, 0],
  ],
  pulse: true,
}));

test("a game reaches every state and wire of an export, with its light in step", async () => {
  const built = builtOf(facingWalls(20, 10, { mess: 0, cables, wires }));
  const cell = await load(built);
  for (const state of STATES) {
    cell.state = state;
    expect(cell.cables.mesh.geometry.index.count).toBe(built.mesh(state).indices.length);
    expect(cell.getObjectsByProperty("isPointLight", true)).toHaveLength(built.liveEnds(state).length);
  }
  const [light] = cell.getObjectsByProperty("isPointLight", true);
  expect([light.distance, light.castShadow, light.color.getHex()]).toEqual([4.5, false, 0xffffff]);
  for (let step = 0; step < 40; step++) {
    cell.update({ time: step / 20 });
    expect(light.intensity > 5).toBe(isBurst(cell.cables.liveEnds[0].phase, step));
  }
  cell.update({ time: 1, powered: false });
  expect(light.intensity).toBe(0);

  cell.switchedOff.add("gate");
  cell.update({ time: 1 });
  const powers = [...cell.wires].map(([id, wire]) => [id, wire.visible, wire.uniforms.sw_power.value]);
  expect(powers).toEqual([
    ["gate", true, 0],
    ["lift.col", true, 1],
  ]);
});

function isInView(cell, eye, target) {
  const camera = new PerspectiveCamera(1, 1, 0.1, 10);
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  cell.updateMatrixWorld();
  const view = new Matrix4().multiplyMatrices(camera.projectionMatrix, camera.matrixWorldInverse);
  return new Frustum().setFromProjectionMatrix(view).intersectsObject(cell.cables.mesh);
}

test("bounds hold the sag, the sway and the sparks", async () => {
  const project = facingWalls(2, 10, { mess: 0, cables });
  project.styles[0].sway = 2;
  const cell = await load(builtOf(project));
  expect(isInView(cell, [1, 5, 2], [1, 9.7, 2])).toBe(true);
  expect(isInView(cell, [1, 5, 9], [1, 9.7, 9])).toBe(false);
  cell.state = "broken";
  const top = new Vector3(...cell.cables.liveEnds[0].at).add(new Vector3(0, 1, 0));
  expect(cell.cables.mesh.geometry.boundingSphere.distanceToPoint(top)).toBeLessThan(-1);
});

test("a clone is a cell of its own, with the same geometry, switches, buildings and what the game added", async () => {
  const built = builtOf(
    facingWalls(20, 10, { mess: 0, cables, wires, ground: { origin: [0, 0], spacing: 9, heights: [[0]] } }),
  );
  const glb = await cellGlb(built, { additions: true, terrain: true });
  const gltf = await new GLTFLoader().parseAsync(new Uint8Array(glb).buffer, "");
  const cell = await ExportedCell.from(gltf, JSON.parse(cellJson(built)));
  cell.state = "broken";
  cell.setWireOn("gate", false);
  cell.position.x = 7;
  cell.add(new PerspectiveCamera());
  const names = (root) => root.getObjectsByProperty("isObject3D", true).map(({ type, name }) => `${type} ${name}`);

  const [copy] = new Group().add(cell).clone().children;
  expect(names(copy).sort()).toEqual(names(cell).sort());
  expect(names(copy)).toEqual(expect.arrayContaining(["Mesh terrain", "Mesh building_a_node"]));
  expect([copy.state, copy.isWireOn("gate"), copy.isWireOn("lift.col")]).toEqual(["broken", false, true]);
  expect(copy.liveEnds()).toEqual(cell.liveEnds());
  expect(copy.cables.mesh.geometry).toBe(cell.cables.mesh.geometry);
  copy.state = "taut";
  expect([cell.liveEnds().length, copy.liveEnds().length]).toEqual([1, 0]);
});

test("a further style is a mesh of its own in each state, with its own uniforms", async () => {
  const runs = [
    {
      id: "feed",
      points: [
        [0, 3, 1],
        [20, 3, 1],
      ],
      style: "meat",
    },
  ];
  const built = builtOf(facingWalls(20, 10, { mess: 0, cables, runs }));
  const cell = (await load(built)).clone();
  const [mesh, [meat]] = [cell.otherStyles.get("meat"), built.otherStyles()];
  for (const state of STATES) {
    cell.state = state;
    expect([mesh.visible, mesh.geometry.index.count]).toEqual([true, built.mesh(state, meat).indices.length]);
  }
  cell.update({ time: 3 });
  expect([mesh.uniforms.sw_time.value, mesh.uniforms.sw_pulse_swell.value]).toEqual([3, meat.pulse.swell]);
});

test("glowing cables get only the lights that a game allows, near its camera, and cast shadows only if asked", async () => {
  const [cell, shadowed] = await Promise.all(
    [{}, { shadows: true }].map((style) => load(builtOf(glowingCable(style)))),
  );
  expect([cell, shadowed].map(({ cables }) => cables.mesh.castShadow)).toEqual([false, true]);
  const camera = new PerspectiveCamera();
  const lightsFrom = (x, play) => {
    cell.update({ time: 0, ...play });
    camera.position.set(x, 2, 0);
    for (const object of [cell, camera]) object.updateMatrixWorld();
    for (const lod of cell.getObjectsByProperty("isLOD", true)) lod.update(camera);
    return cell
      .getObjectsByProperty("isPointLight", true)
      .map(({ position, intensity }) => [position.x, intensity > 0]);
  };
  expect(lightsFrom(0, {})).toEqual([]);
  expect(lightsFrom(0, { glowLights: 1 })).toEqual([[expect.closeTo(3, -1), true]]);
  expect(lightsFrom(20, { glowLights: 1 })).toEqual([[expect.closeTo(17, -1), true]]);
  expect(lightsFrom(0, { glowLights: 99 })).toHaveLength(3);
  expect(lightsFrom(0, { glowLights: 1, powered: false })).toEqual([[expect.any(Number), false]]);
});
