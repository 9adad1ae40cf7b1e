import { expect, test } from "vitest";
import { hook, lamp, picture } from "../testing/art.ts";
import { modelArt } from "./artModel.ts";
import { glowsOfModels } from "./modelGlows.ts";

const GREEN = [0, 1, 0];

test("a model's light is its emission over its area, and its emissive map masks it", () => {
  expect(modelArt(hook()).glow).toBeUndefined();
  // Six panes, each about 4.1 by 9.6 of the lamp's 20 units, at a strength of 1.5.
  const whole = modelArt(lamp(GREEN)).glow;
  expect(whole).toEqual([0, expect.closeTo((6 * 4.1 * 9.6 * 1.5) / 400, 2), 0]);

  const masked = lamp(GREEN);
  const half = picture(8, 8, (u) => (u < 0.5 ? [255, 255, 255] : [0, 0, 0]));
  const map = masked.createTexture().setImage(half).setMimeType("image/png");
  masked.getRoot().listMaterials()[1].setEmissiveTexture(map);
  expect(modelArt(masked).glow[1] / whole[1]).toBeCloseTo(0.5, 0.6);
});

test("a copy lights what is near it while it has power, and no strength whites out a street", () => {
  const copy = { model: "lamp", at: [1, 5, 2], scale: [0.5, 0.5, 0.5], lit: true };
  const lightOf = (glow, change = {}) => glowsOfModels([{ ...copy, ...change }], new Map([["lamp", { glow }]]));
  const [{ at, light }] = lightOf(GREEN);
  expect(at).toEqual([1, 4.75, 2]);
  expect(lightOf(GREEN, { scale: [1, 1, 1] })[0].light).toEqual([0, 4 * light[1], 0]);
  expect([lightOf(GREEN, { lit: false }), lightOf(undefined)]).toEqual([[], []]);
  expect(lightOf([0, 1e6, 0])[0].light[1]).toBeLessThan(4);
});
