import { PerspectiveCamera, Vector3 } from "three";
import { expect, it } from "vitest";
import { orbitAbout, scrollReader, zoomToward } from "./navigation.ts";

function onScreen(point, { eye, target }) {
  const camera = new PerspectiveCamera();
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  return new Vector3(...point).project(camera).toArray().slice(0, 2);
}

it("keeps what is under the pointer there, through an orbit or a zoom", () => {
  const [pose, pivot] = [{ eye: [30, 20, 5], target: [0, 4, 0] }, [4, 6, -8]];
  for (const next of [orbitAbout(pose, pivot, 1, 0.3), orbitAbout(pose, pivot, 0, -9), zoomToward(pose, pivot, 0.5)]) {
    expect(next.eye).not.toEqual(pose.eye);
    expect(onScreen(pivot, next)).toEqual(onScreen(pivot, pose).map((value) => expect.closeTo(value, 5)));
  }
});

it("tells a trackpad's gestures from a mouse's wheel", () => {
  const read = scrollReader();
  const scroll = (timeStamp, deltaX, deltaY, keys = {}) => read({ timeStamp, deltaX, deltaY, ...keys }, false);
  expect([scroll(0, 0, 100), scroll(10, 100, 0, { shiftKey: true }), scroll(20, 0, 3, { ctrlKey: true })]).toEqual([
    "wheel",
    "wheel",
    "pinch",
  ]);
  expect([scroll(30, 2, 9), scroll(40, 0, 9), scroll(50, 0, 9, { shiftKey: true }), scroll(9_000, 0, 100)]).toEqual([
    "orbit",
    "orbit",
    "pan",
    "wheel",
  ]);
});
