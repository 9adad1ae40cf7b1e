import { expect, test } from "vitest";
import { MeshBuilder } from "./meshBuilder.ts";

const VERTICES = 210_000;

function built(expected?: number): Buffer[] {
  const mesh = new MeshBuilder([0, 0, 0], expected);
  for (let i = 0; i < VERTICES; i++) {
    mesh.vertex([i, 1, 2], [0, 1, 0]);
    if (i > 1) mesh.triangle(i - 2, i - 1, i);
  }
  return Object.values(mesh.finish()).map(({ buffer, byteLength }) => Buffer.from(buffer, 0, byteLength));
}

test.each([0.7, 1, 3])("a guess of %d times its vertices does not change a large mesh", (factor) => {
  const [guessed, plain] = [built(factor * VERTICES), built()];
  expect(guessed[0]).toHaveLength(12 * VERTICES);
  expect(guessed.map((bytes, i) => bytes.equals(plain[i]))).not.toContain(false);
});
