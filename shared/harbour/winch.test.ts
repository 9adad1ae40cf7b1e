import { expect, it } from "vitest";
import { winchSchema } from "../format/harbour.ts";
import { lengthAfter, ropeCurve, springOf, tensionOf } from "./winch.ts";

const winch = winchSchema.parse({ id: "crane", at: [0, 12, 0], length: 5 });

it("has a stiffness of 107,653.9 at 1 m and 145,869.5 at 5 m, and 0.8 of it as damping", () => {
  expect(springOf(winch, 1).stiffness).toBeCloseTo(107_653.9, 1);
  expect(springOf(winch, 5).stiffness).toBeCloseTo(145_869.5, 1);
  expect(springOf(winch, 5).damping).toBeCloseTo(0.8 * 145_870, -1);
});

it("runs from 1 to 20 m at 2 m/s", () => {
  expect(
    [
      [1, 1],
      [-1, 1],
      [1, 60],
      [-1, 60],
    ].map(([run, seconds]) => lengthAfter(winch, 5, run, seconds)),
  ).toEqual([7, 3, 20, 1]);
});

it("pulls with k e + 0.8 k de/dt, and never pushes", () => {
  const spring = springOf(winch, 5);
  const seconds = 1e-8;
  const pull = (stretch, rate) =>
    tensionOf(spring, { stretch, freeStretch: stretch + rate * seconds, give: 1 / spring.mass, seconds });
  expect(pull(0.02, 0.1) / spring.stiffness).toBeCloseTo(0.02 + 0.08, 5);
  expect([pull(0.02, -1), pull(-0.5, 3)]).toEqual([0, 0]);
});

it.each([1 / 1000, 1 / 144, 1 / 30, 1 / 2])(
  "catches a falling load and rests 1 cm stretched, in steps of %f s",
  (seconds) => {
    const spring = springOf(winch, 5);
    let [stretch, speed] = [-2, 0];
    for (let time = 0; time < 20; time += seconds) {
      speed += 9.81 * seconds;
      const tension = tensionOf(spring, {
        stretch,
        freeStretch: stretch + speed * seconds,
        give: 1 / spring.mass,
        seconds,
      });
      speed -= (tension / spring.mass) * seconds;
      stretch += speed * seconds;
      if (stretch > 0.05) expect.fail(`it stretched by ${stretch} m`);
    }
    expect(stretch).toBeCloseTo(0.01, 6);
  },
);

it("is drawn as a Bezier of ten steps, with handles of 0.1 and 0.5 of its span", () => {
  const curve = ropeCurve([0, 10, 0], [0, 1, 0], [0, 0, 0], [1, 0, 0]);
  expect([curve.length, curve[0], curve[10]]).toEqual([11, [0, 10, 0], [0, 0, 0]]);
  expect(curve[5]).toEqual([(3 * 5) / 8, (10 + 3 * 9) / 8, 0]);
});
