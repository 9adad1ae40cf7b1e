// Streets of houses of about 1,000 triangles each, no two alike.

import { Document, type Mesh } from "@gltf-transform/core";
import { addPrimitive } from "../shared/export/gltfWriter.ts";
import type { Part } from "../shared/format/recipe.ts";
import { add, type Vec3 } from "../shared/geometry/vector.ts";
import { partFaces } from "../shared/mesh/partFaces.ts";

/** The corners of each of its faces. */
const box = (at: Vec3, size: Vec3, shape: Part["shape"] = "box"): Vec3[][] =>
  partFaces({ size, source: { shape } as Part }).map(({ corners }) => corners.map((corner) => add(at, corner)));

function meshOf(document: Document, boxes: Vec3[][][]): Mesh {
  const [positions, indices]: number[][] = [[], []];
  for (const corners of boxes.flat()) {
    const first = positions.length / 3;
    positions.push(...corners.flat());
    for (let i = 2; i < corners.length; i++) indices.push(first, first + i - 1, first + i);
  }
  const surface = { positions: new Float32Array(positions), indices: new Uint32Array(indices) };
  const material = document.getRoot().listMaterials()[0] ?? document.createMaterial();
  return document.createMesh().addPrimitive(addPrimitive(document, surface, material));
}

function house(number: number): Vec3[][][] {
  const [width, height, depth] = [9 + (number % 7) * 0.3, 9 + (number % 5) + number * 1e-4, 9 + (number % 3) * 0.5];
  const trim = [1.2, 4, 6.8].flatMap((y) =>
    [-3, 0, 3].flatMap((along) =>
      [-1, 1].flatMap((side) =>
        [0, 1.5].flatMap((up) => [
          box([along, y + up, (side * depth) / 2], [1.2, 0.12, 0.3]),
          box([(side * width) / 2, y + up, along], [0.3, 0.12, 1.2]),
        ]),
      ),
    ),
  );
  const chimneys = [-3, -2, -1, 0, 1, 2, 3, 3.6, -3.6].map((x) => box([x, height + 2, 0], [0.4, 1.5, 0.4]));
  const roof = box([0, height, 0], [width + 0.8, 2.5, depth + 0.8], "gable");
  return [box([0, 0, 0], [width, height, depth]), roof, box([0, 0, depth / 2], [1.4, 2.2, 0.2]), ...chimneys, ...trim];
}

export function city(houses: number): Document {
  const [document, side] = [new Document(), Math.ceil(Math.sqrt(houses))];
  const ground = box([side * 6.5, -1, side * 10], [side * 13 + 40, 1, side * 20 + 40]);
  const scene = document.createScene().addChild(document.createNode("Ground").setMesh(meshOf(document, [ground])));
  for (let i = 0; i < houses; i++) {
    const node = document.createNode(`House${i}`).setMesh(meshOf(document, house(i)));
    scene.addChild(node.setTranslation([(i % side) * 13, 0, Math.floor(i / side) * 20]));
  }
  return document;
}
