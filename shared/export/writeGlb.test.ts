import { Document, WebIO } from "@gltf-transform/core";
import { EXTMeshGPUInstancing, KHRMaterialsUnlit } from "@gltf-transform/extensions";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addAccessor, addPrimitive, snap } from "./gltfWriter.ts";
import { writeGlb } from "./writeGlb.ts";

const floats = (length) => fc.float32Array({ minLength: length, maxLength: length, min: -500, max: 500, noNaN: true });
const sometimes = (values) => fc.option(values, { nil: undefined });
const surface = fc.tuple(fc.integer({ min: 1, max: 6 }), fc.constantFrom(3, 4)).chain(([count, channels]) =>
  fc.record({
    positions: floats(3 * count),
    normals: sometimes(floats(3 * count)),
    colors: sometimes(floats(channels * count)),
    uv0: sometimes(floats(2 * count)),
    indices: fc.uint32Array({ minLength: 1, max: count - 1 }),
  }),
);
const meshes = fc.array(fc.array(surface, { minLength: 1, maxLength: 3 }), { maxLength: 4 });
const pictures = fc.array(fc.uint8Array({ minLength: 1 }), { maxLength: 3 });

function documentOf(given, images) {
  const document = new Document();
  const material = document.createMaterial();
  for (const image of images) document.createTexture().setImage(image).setMimeType("image/png");
  for (const surfaces of given) {
    const mesh = document.createMesh();
    for (const each of surfaces) mesh.addPrimitive(addPrimitive(document, each, material));
  }
  if (given.length === 0) addAccessor(document, "SCALAR", new Float32Array(1));
  return document;
}

test("the bytes are glTF Transform's own for the snapped meshes, which are left as they were", () =>
  fc.assert(
    fc.asyncProperty(meshes, pictures, async (given, images) => {
      const before = structuredClone(given);
      const snapped = documentOf(given, images);
      for (const accessor of snapped.getRoot().listAccessors()) accessor.setArray(accessor.getArray().map(snap));
      expect(await writeGlb(documentOf(given, images))).toEqual(await new WebIO().writeBinary(snapped));
      expect(given).toEqual(before);
    }),
  ));

test("so are those of shared, named, integer and instancing accessors, and of extensions", async () => {
  function varied() {
    const document = new Document();
    const numbers = (type, Numbers, length) =>
      addAccessor(
        document,
        type,
        Numbers.from({ length }, (_, i) => i % 3),
      );
    const positions = numbers("VEC3", Float32Array, 9).setName("corners");
    const colors = numbers("VEC3", Uint8Array, 9).setNormalized(true);
    const unlit = document.createExtension(KHRMaterialsUnlit).createUnlit();
    const material = document.createMaterial().setExtension("KHR_materials_unlit", unlit);
    const mesh = document.createMesh();
    for (const count of [3, 9]) {
      const primitive = document.createPrimitive().setAttribute("POSITION", positions).setAttribute("COLOR_0", colors);
      mesh.addPrimitive(primitive.setIndices(numbers("SCALAR", Uint16Array, count)).setMaterial(material));
    }
    const copies = document.createExtension(EXTMeshGPUInstancing).createInstancedMesh();
    copies.setAttribute("TRANSLATION", numbers("VEC3", Float32Array, 15));
    document.createNode().setMesh(mesh).setExtension("EXT_mesh_gpu_instancing", copies);
    return document;
  }
  const io = new WebIO().registerExtensions([EXTMeshGPUInstancing, KHRMaterialsUnlit]);
  expect(await writeGlb(varied())).toEqual(await io.writeBinary(varied()));
});

test("snapping rounds a half up, and never gives a negative zero", () => {
  const step = 2 ** -17;
  expect([0.5, -0.5, -0.51, -0.1, -0, 2.49].map((steps) => snap(steps * step) / step)).toEqual([1, 0, -1, 0, 0, 2]);
});
