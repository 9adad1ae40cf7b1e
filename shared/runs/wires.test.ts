import { describe, expect, test } from "vitest";
import { triangleCount } from "../mesh/meshBuilder.ts";
import { wireMesh } from "../mesh/wireMesh.ts";
import { builtOf } from "../testing/build.ts";
import { findingsOf, fixed, furthestFromSurfaces, twoHouses } from "../testing/dressing.ts";

describe("a wire", () => {
  const wired = (wire) => twoHouses({ wires: [{ id: "bell", ...wire }] });

  test.each([
    [
      "through a wall",
      {
        points: [
          [0, 2, -5.9],
          [0, 2, -14.1],
        ],
        gravity: 0,
      },
      /passes through bakery\/walls at \(0, 2, -6\)/,
    ],
    [
      "under the ground",
      {
        points: [
          [0, 1, -5],
          [0, 1, 5],
        ],
        gravity: 20,
      },
      /goes under the ground at \(0, 0, -3/,
    ],
  ])("%s is a warning that points at the place, with a fix", (_, wire, message) => {
    expect(findingsOf(wired(wire))).toMatchObject([{ severity: "warning", message: expect.stringMatching(message) }]);
    expect(findingsOf(fixed(wired(wire)))).toEqual([]);
  });

  test("hugs and drapes with all its strands out of the walls and the ground", () => {
    const { wires, layout } = builtOf(
      wired({
        points: [
          [3.1, 2, -9],
          [1, 1, -5.9],
          [1, 0.1, 3],
        ],
        stretches: ["hug", "drape"],
      }),
    );
    const [hug, drape] = wires[0].stretches;
    expect(furthestFromSurfaces(hug.master, layout)).toBeLessThan(0.101);
    expect([...hug.strands, ...drape.strands].map((strand) => layout.obstacles.hit(strand))).toEqual(
      Array(6).fill(undefined),
    );
  });

  test("spends triangles only where it bends", () => {
    const trianglesOf = (gravity) =>
      triangleCount(
        wireMesh(
          builtOf(
            wired({
              points: [
                [0, 4, -5],
                [0, 4, 5],
              ],
              gravity,
              subSplines: 1,
              amplitude: 0,
            }),
          ).wires[0],
          [0, 0, 0],
        ),
      );
    expect(trianglesOf(0)).toBe(52);
    expect(trianglesOf(20)).toBeGreaterThan(500);
  });
});
