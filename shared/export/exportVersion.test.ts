import { expect, test } from "vitest";
import { builtOf, facingWalls } from "../testing/build.ts";
import { cellJson } from "./cellJson.ts";
import { exportVersionOf, godot3Findings } from "./exportVersion.ts";

const built = builtOf(facingWalls(20, 10));

test("a cell that a released runtime draws rightly is exported as version 1", () => {
  expect(JSON.parse(cellJson(built)).version).toBe(1);
  expect(godot3Findings(built)).toEqual([]);
});

test("a feature that needs version 2 is an error for Godot 3, which names it", () => {
  const features = [
    { name: "moonlight", usedAt: () => undefined },
    { name: "a second style", usedAt: () => ["style"] },
  ];
  expect([exportVersionOf(built, features.slice(0, 1)), exportVersionOf(built, features)]).toEqual([1, 2]);
  expect(godot3Findings(built, features)).toMatchObject([
    { severity: "error", file: "cell/town", path: ["style"], message: expect.stringContaining("uses a second style") },
  ]);
});
