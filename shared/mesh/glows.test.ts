import { expect, test } from "vitest";
import { distance } from "../geometry/vector.ts";
import { KIND, UV_BIAS } from "../shader/layout.ts";
import { builtOf } from "../testing/build.ts";
import { glowingCable } from "../testing/glowing.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { cableMesh } from "./cableMesh.ts";
import { glowLightsOf, glowsOf } from "./glows.ts";

test.each(["cyberpunk", "fantasy"])("in %s, light comes from the cables that the mesh has glowing", (style) => {
  const built = builtOf(referenceStreet(), { style, mess: 0.2 });
  const long = built.shapes("taut").filter(({ curve }) => curve.span > 10);
  const meshed = long.map((shape) =>
    cableMesh([shape], built.style, built.layout).uv0.some(
      (bits, i) => i % 2 && (bits + UV_BIAS) >> 10 === KIND.glowing,
    ),
  );
  expect(new Set(meshed).size).toBe(2);
  expect(long.map(({ cable }) => glowsOf([cable], built.style, "taut").length > 0)).toEqual(meshed);
});

test("a game's lights lie on the cable, have its colour, and go out when it comes down", () => {
  const { stringing, style, shapes } = builtOf(glowingCable());
  const lights = glowLightsOf(stringing.cables, style);
  expect(lights).toHaveLength(3);
  for (const { at, color, energy } of lights) {
    expect(Math.min(...shapes("slack")[0].pieces[0].points.map((point) => distance(point, at)))).toBeLessThan(1.5);
    expect(color).toEqual([1, 0, 0]);
    expect(energy.map((each) => each > 0)).toEqual([true, true, false, false]);
  }
  expect(glowLightsOf(stringing.cables, { ...style, glow: undefined })).toBeUndefined();
  expect(glowLightsOf(stringing.cables, { ...style, glow: { ...style.glow, strength: 0 } })).toBeUndefined();
});
