import { type Document, type Mesh, type Node, type Primitive, PropertyType } from "@gltf-transform/core";
import type { Dent } from "../format/harbour.ts";
import type { Vec3 } from "../geometry/vector.ts";
import { dentedColors, dentSurface } from "../harbour/dent.ts";
import { carryOver } from "../harbour/subdivide.ts";
import type { BuiltCell } from "../pipeline/builtCell.ts";
import { buildingAdder, type Models } from "./buildingNodes.ts";
import { addPrimitive, snap } from "./gltfWriter.ts";
import { propNodes } from "./harbourJson.ts";

function dentedPrimitive(document: Document, source: Primitive, dent: Dent, scale: Vec3): Primitive {
  const valuesOf = (name: string) => source.getAttribute(name)?.getArray()?.map(snap);
  const [positions = [], normals, colors, uvs] = ["POSITION", "NORMAL", "COLOR_0", "TEXCOORD_0"].map(valuesOf);
  const dented = dentSurface({ positions, normals, indices: source.getIndices()?.getArray() ?? [] }, dent, scale);
  const surface = {
    ...dented,
    colors: colors && dentedColors(dented, colors, (3 * colors.length) / positions.length),
    uv0: uvs && carryOver(dented, uvs, 2),
  };
  return addPrimitive(document, surface, source.getMaterial() ?? document.createMaterial());
}

/** Gives a building's node, and the models under it, dented meshes of their own. Returns the meshes that they had. */
function bakeDents(document: Document, building: Node, dent: Dent): Mesh[] {
  return [building, ...building.listChildren()].flatMap((node) => {
    const source = node.getMesh();
    if (!source) return [];
    const [shift, fit] =
      node === building
        ? [
            [0, 0, 0],
            [1, 1, 1],
          ]
        : [node.getTranslation(), node.getScale()];
    const hits = dent.hits.map((hit) => ({
      ...hit,
      at: hit.at.map((value, i) => (value - shift[i]) / fit[i]) as Vec3,
    }));
    const scale = building.getScale().map((factor, i) => factor * fit[i]) as Vec3;
    const mesh = document.createMesh("dented");
    for (const each of source.listPrimitives())
      mesh.addPrimitive(dentedPrimitive(document, each, { ...dent, hits }, scale));
    node.setMesh(mesh);
    return [source];
  });
}

function dropIfUnused(mesh: Mesh): void {
  if (mesh.listParents().some(({ propertyType }) => propertyType === PropertyType.NODE)) return;
  for (const primitive of mesh.listPrimitives()) {
    for (const each of [...primitive.listAttributes(), primitive.getIndices(), primitive]) each?.dispose();
  }
  mesh.dispose();
}

/** A root node for each building that floats or dents, at rest, with its kept dents baked in. */
export function addProps(document: Document, built: BuiltCell, models: Models): Node[] {
  const addBuilding = buildingAdder(document, [0, 0, 0], models);
  const undented = new Set<Mesh>();
  const nodes = built.layout.buildings.flatMap((building) => {
    const name = propNodes(built).get(building.id);
    if (name === undefined) return [];
    const node = addBuilding(building, name);
    const { dent } = building.source;
    for (const mesh of dent?.hits.length ? bakeDents(document, node, dent) : []) undented.add(mesh);
    return [node];
  });
  undented.forEach(dropIfUnused);
  return nodes;
}
