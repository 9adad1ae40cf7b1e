import { expect, it } from "vitest";
import { seatOn } from "./seating.ts";

it("puts a prop's back to a wall, and hangs it under a ceiling", () => {
  const sign = { at: [0, 0, 0], size: [2, 1, 0.2] };
  expect(seatOn({ at: [4, 5, 0], normal: [1, 0, 0] }, sign)).toEqual({ at: [4.1, 4.5, 0], yaw: 90 });
  expect(seatOn({ at: [4, 5, 0], normal: [0, -1, 0] }, sign)).toEqual({ at: [4, 4, 0] });
});
