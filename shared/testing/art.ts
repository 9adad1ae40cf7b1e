// A studio's own art, for tests and for the manual's pictures. All of it is made here.
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { Document, NodeIO } from "@gltf-transform/core";
import { KHRMaterialsEmissiveStrength } from "@gltf-transform/extensions";
import { PNG } from "pngjs";
import { styleSchema } from "../format/style.ts";
import { referenceStreet } from "./referenceStreet.ts";

export function picture(width, height, colorAt) {
  const png = new PNG({ width, height });
  for (let i = 0; i < width * height; i++)
    png.data.set([...colorAt(((i % width) + 0.5) / width, (Math.floor(i / width) + 0.5) / height), 255], 4 * i);
  return new Uint8Array(PNG.sync.write(png));
}

/** Yellow and black, four times as wide as it is high. */
export const stripes = () => picture(128, 32, (u, v) => ((2 * u + v) % 1 < 0.5 ? [250, 200, 0] : [20, 20, 20]));
export const ribs = () => picture(128, 32, (u) => [128 + 80 * Math.sin(16 * Math.PI * u), 128, 225]);

/** A shape turned about an upright axis, from pairs of a height and a radius. It has no normals. */
function turned(profile, sides, [x, z] = [0, 0]) {
  const at = (ring, side) => {
    const [[y, radius], angle] = [profile[ring], (2 * Math.PI * (side + 0.5)) / sides];
    return [x + radius * Math.sin(angle), y, z + radius * Math.cos(angle)];
  };
  return profile
    .slice(1)
    .flatMap((_, i) =>
      Array.from({ length: sides }, (_, j) => [at(i, j), at(i, j + 1), at(i + 1, j + 1), at(i + 1, j)]),
    );
}

const box = ([x, y, z], [width, height, depth]) =>
  turned(
    [
      [0, 0],
      [0, Math.SQRT1_2],
      [1, Math.SQRT1_2],
      [1, 0],
    ],
    4,
  ).map((quad) => quad.map((p) => [x + p[0] * width, y + p[1] * height, z + p[2] * depth]));

/** Each part is a function that dresses a material, and its quads. */
function modelOf(parts) {
  const document = new Document();
  const buffer = document.createBuffer();
  const accessor = (type, values) =>
    document.createAccessor().setType(type).setArray(new Float32Array(values)).setBuffer(buffer);
  const mesh = document.createMesh();
  for (const [dress, quads] of parts) {
    const corners = [0, 1, 2, 0, 2, 3];
    const uvs = [
      [0, 1],
      [1, 1],
      [1, 0],
      [0, 0],
    ];
    const primitive = document
      .createPrimitive()
      .setAttribute(
        "POSITION",
        accessor(
          "VEC3",
          quads.flatMap((quad) => corners.flatMap((i) => quad[i])),
        ),
      )
      .setAttribute(
        "TEXCOORD_0",
        accessor(
          "VEC2",
          quads.flatMap(() => corners.flatMap((i) => uvs[i])),
        ),
      );
    mesh.addPrimitive(primitive.setMaterial(dress(document.createMaterial().setMetallicFactor(0), document)));
  }
  document.getRoot().setDefaultScene(document.createScene().addChild(document.createNode().setMesh(mesh)));
  return document;
}

const brass = (material) =>
  material.setName("brass").setBaseColorFactor([0.5, 0.3, 0.08, 1]).setMetallicFactor(0.9).setRoughnessFactor(0.4);

/** A lantern 20 units tall, away from its file's origin. */
export function lamp(glow = [1, 0.45, 0.08]) {
  const glass = (material, document) => {
    const stronger = document
      .createExtension(KHRMaterialsEmissiveStrength)
      .createEmissiveStrength()
      .setEmissiveStrength(1.5);
    return material
      .setName("glass")
      .setBaseColorFactor([0.05, 0.05, 0.05, 1])
      .setEmissiveFactor(glow)
      .setExtension(stronger.extensionName, stronger);
  };
  const centre = [30, 0];
  const frame = [
    [
      [5, 0],
      [6, 2],
      [6.5, 3.8],
      [7.5, 3.8],
    ],
    [
      [17, 0],
      [17, 6],
      [17.6, 6],
      [21, 1.5],
      [22, 0.5],
      [25, 0.4],
      [25, 0],
    ],
  ];
  return modelOf([
    [brass, frame.flatMap((profile) => turned(profile, 6, centre))],
    [
      glass,
      turned(
        [
          [7.5, 3.3],
          [17, 4.9],
        ],
        6,
        centre,
      ),
    ],
  ]);
}

/** A textured board on two rods, twice as wide as it is tall. */
export function sign() {
  const face = picture(128, 48, (u, v) => {
    const [x, y] = [u - 0.5, Math.abs(v - 0.5)];
    const isArrow = (x > -0.32 && x < 0.12 && y < 0.1) || (x >= 0.12 && y < (0.34 - x) * 1.4);
    return isArrow || Math.abs(x) > 0.475 || y > 0.43 ? [245, 240, 225] : [10, 70, 210];
  });
  const painted = (material, document) =>
    material.setName("board").setBaseColorTexture(document.createTexture().setImage(face).setMimeType("image/png"));
  return modelOf([
    [painted, box([0, 0, 0], [2, 0.75, 0.05])],
    [brass, [-0.8, 0.8].flatMap((x) => box([x, 0.75, 0], [0.03, 0.25, 0.03]))],
  ]);
}

/** A wall plate with an arm that reaches along +Z. */
export const hook = () =>
  modelOf([
    [
      brass,
      [
        ...box([0, 0, 0.05], [0.5, 1, 0.1]),
        ...box([0, 0.42, 0.45], [0.14, 0.14, 0.8]),
        ...box([0, 0.42, 0.8], [0.14, 0.4, 0.14]),
      ],
    ],
  ]);

export const ART = {
  lamp: "models/lamp.glb",
  sign: "models/sign.glb",
  hook: "models/hook.glb",
  stripes: "models/stripes.png",
  ribs: "models/ribs.png",
};

const bytesOf = (document) => new NodeIO().registerExtensions([KHRMaterialsEmissiveStrength]).writeBinary(document);

/** Writes the files of `ART` under a folder. */
export async function writeArt(folder, glow = undefined) {
  mkdirSync(join(folder, "models"), { recursive: true });
  const files = {
    lamp: await bytesOf(lamp(glow)),
    sign: await bytesOf(sign()),
    hook: await bytesOf(hook()),
    stripes: stripes(),
    ribs: ribs(),
  };
  for (const [name, bytes] of Object.entries(files)) writeFileSync(join(folder, ART[name]), bytes);
  return folder;
}

export const FESTIVAL = {
  id: "festival",
  radius: 0.03,
  sway: 0.15,
  color: "#a8844f",
  body: "rope",
  hangers: [{ kind: "model", model: ART.lamp, every: 3, size: 0.5 }],
  bracket: { kind: "model", model: ART.hook, size: 0.2 },
};

/** The reference street, with a cell for each of some styles, of that style's id. */
export function streetOfStyles(styles, changes = {}) {
  const street = referenceStreet();
  return {
    ...street,
    styles: styles.map((style) => styleSchema.parse(style)),
    cells: styles.map(({ id }) => ({ ...street.cells[0], id, style: id, ...changes })),
  };
}
