import { type BufferGeometry, type Material, Mesh, type Object3D, Texture } from "three";
import type { ArtFile } from "../../../shared/art/artFile.ts";
import type { ArtFit } from "../../../shared/art/instances.ts";

/** A model or a picture, ready to draw. */
export interface ArtPiece extends ArtFit {
  parts: { geometry: BufferGeometry; material: Material }[];
}

/** By their paths in the project. */
export type ArtLibrary = ReadonlyMap<string, ArtPiece>;

export function pieceOf(node: Object3D, { width, depth, triangles, glow }: ArtFit): ArtPiece {
  const parts: ArtPiece["parts"] = [];
  node.traverse((each) => each instanceof Mesh && parts.push({ geometry: each.geometry, material: each.material }));
  return { width, depth, triangles, glow, parts };
}

/** From the nodes of an exported .glb, by name. */
export function libraryOf({ files }: Pick<ArtFile, "files">, nodes: ReadonlyMap<string, Object3D>): ArtLibrary {
  const library = new Map<string, ArtPiece>();
  for (const file of files) {
    const node = nodes.get(file.node);
    if (node) library.set(file.path, pieceOf(node, file));
  }
  return library;
}

export function disposePiece({ parts }: ArtPiece): void {
  for (const { geometry, material } of parts) {
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
    geometry.dispose();
  }
}
