import { PerspectiveCamera } from "three";
import { expect, test } from "vitest";
import { roll } from "../../../shared/geometry/hash.ts";
import { layOut } from "../../../shared/layout/layout.ts";
import { boxesAlong, hitBoxes } from "../../../shared/layout/surface.ts";
import { randomTown } from "../../../shared/testing/randomTown.ts";
import { referenceStreet } from "../../../shared/testing/referenceStreet.ts";
import { connectCamera, pointerInput } from "../../viewport/camera.ts";
import { fixingsAround, POINT_REACH, pixelsFrom } from "./hitTest.ts";

const size = { width: 900, height: 500 };
const layoutOf = ({ cells, recipes }) => layOut(cells[0], recipes, { poleEvery: 0 });

function lookFrom(eye, target, fov) {
  const camera = new PerspectiveCamera(fov, size.width / size.height, 0.2, 6000);
  camera.position.set(...eye);
  camera.lookAt(...target);
  camera.updateMatrixWorld();
  const gl = { domElement: { getBoundingClientRect: () => ({ left: 0, top: 0 }) } };
  connectCamera({ three: () => ({ camera, size, gl }) });
}

const pointerAt = (clientX, clientY) => pointerInput({ clientX, clientY });

test("culling by bounds loses no fixing in reach, and no box under the pointer", () => {
  const found = { fixings: 0, boxes: 0 };
  for (let seed = 0; seed < 30; seed++) {
    let draws = 0;
    const within = (reach) => (roll(seed, draws++) * 2 - 1) * reach;
    const layout = layoutOf(randomTown(seed, { roofs: true }));
    const away = [20, 80, 600][seed % 3];
    lookFrom([within(away), 2 + Math.abs(within(away)), within(away)], [within(20), 5, within(20)], seed % 2 ? 45 : 75);
    for (const fixing of layout.fixings.filter((_, i) => i % 7 === 0)) {
      const pixel = pointerAt(0, 0).toPixel(fixing.at);
      if (!pixel) continue;
      const input = pointerAt(pixel[0] + within(POINT_REACH), pixel[1] + within(POINT_REACH));
      const inReach = (fixings) => fixings.filter(({ at }) => pixelsFrom(at, input) <= POINT_REACH).map(({ id }) => id);
      const [near, hit] = [inReach(layout.fixings), hitBoxes(layout.boxes.items, input.ray)?.box];
      expect(inReach(fixingsAround(input, layout))).toEqual(near);
      expect(hitBoxes(boxesAlong(layout, input.ray), input.ray)?.box.id).toBe(hit?.id);
      found.fixings += near.length;
      found.boxes += Number(hit !== undefined);
    }
  }
  expect(Math.min(found.fixings, found.boxes)).toBeGreaterThan(100);
});

test("a pointer over a large town is tested against a few buildings only", () => {
  const layout = layoutOf(referenceStreet(100));
  lookFrom([300, 60, 100], [339, 9, 149.5], 45);
  const input = pointerAt(size.width / 2, size.height / 2);
  for (const found of [fixingsAround(input, layout), boxesAlong(layout, input.ray)]) {
    const owners = new Set(found.map(({ owner }) => owner));
    expect(owners.size).toBeGreaterThan(0);
    expect(owners.size).toBeLessThan(6);
  }
});
