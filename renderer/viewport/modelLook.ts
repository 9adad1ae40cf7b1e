import {
  BufferAttribute,
  BufferGeometry,
  ClampToEdgeWrapping,
  Color,
  DoubleSide,
  FrontSide,
  Matrix4,
  MeshLambertMaterial,
  MirroredRepeatWrapping,
  NearestFilter,
  RepeatWrapping,
  SRGBColorSpace,
  Texture,
  type Wrapping,
} from "three";
import { matrixOfAffine } from "../../shared/geometry/affine.ts";
import type { Bounds } from "../../shared/geometry/bounds.ts";
import { modelToBuilding } from "../../shared/layout/partMeshes.ts";
import type { Model, ModelSurface, ModelTexture } from "../../shared/models/model.ts";
import { withNightLight } from "./nightLight.ts";

/** A model, ready to draw. */
export interface ModelLook {
  bounds: Bounds;
  pieces: { geometry: BufferGeometry; material: MeshLambertMaterial }[];
  warnings: string[];
}

const WRAPS: Record<number, Wrapping> = { 33071: ClampToEdgeWrapping, 33648: MirroredRepeatWrapping };

async function decode(source: ModelTexture): Promise<Texture> {
  const blob = new Blob([source.image], { type: source.mimeType });
  const texture = new Texture(
    await createImageBitmap(blob, { premultiplyAlpha: "none", colorSpaceConversion: "none" }),
  );
  [texture.wrapS, texture.wrapT] = source.wrap.map((wrap) => WRAPS[wrap] ?? RepeatWrapping);
  if (source.pixelated) texture.magFilter = NearestFilter;
  return Object.assign(texture, { colorSpace: SRGBColorSpace, flipY: false, anisotropy: 4, needsUpdate: true });
}

/** A level's many meshes often share one atlas. */
const textures = new Map<string, Promise<Texture>>();

export const forgetTextures = (): void => textures.clear();

async function textureOf(source: ModelTexture | undefined, warnings: string[]): Promise<Texture | null> {
  if (!source) return null;
  const key = [source.key, source.wrap, source.pixelated].join();
  const texture = textures.get(key) ?? decode(source);
  textures.set(key, texture);
  return texture.catch(() => {
    warnings.push("a texture is left out: it is not a picture that can be decoded");
    return null;
  });
}

/** Matt, as the other buildings are: with nothing to reflect, a metal would be black. */
async function pieceOf(surface: ModelSurface, warnings: string[]): Promise<ModelLook["pieces"][number]> {
  const { positions, normals, uvs, colors, indices, material: given } = surface;
  const geometry = new BufferGeometry().setIndex(new BufferAttribute(indices, 1));
  geometry.setAttribute("position", new BufferAttribute(positions, 3));
  if (normals) geometry.setAttribute("normal", new BufferAttribute(normals, 3));
  else geometry.computeVertexNormals();
  if (uvs) geometry.setAttribute("uv", new BufferAttribute(uvs, 2));
  if (colors) geometry.setAttribute("color", new BufferAttribute(colors, 3));
  const material = new MeshLambertMaterial({
    color: new Color().fromArray(given.color),
    emissive: new Color().fromArray(given.emissive),
    map: await textureOf(given.colorMap, warnings),
    emissiveMap: await textureOf(given.emissiveMap, warnings),
    vertexColors: colors !== undefined,
    flatShading: normals === undefined,
    side: given.doubleSided ? DoubleSide : FrontSide,
    transparent: given.alphaMode === "BLEND",
    opacity: given.alphaMode === "OPAQUE" ? 1 : given.opacity,
    alphaTest: given.alphaMode === "MASK" ? given.alphaCutoff : 0,
  });
  return { geometry, material: withNightLight(material) };
}

export async function lookOf(model: Model): Promise<ModelLook> {
  const warnings = [...model.warnings];
  const pieces = await Promise.all(model.surfaces.map((surface) => pieceOf(surface, warnings)));
  return { bounds: model.bounds, pieces, warnings: [...new Set(warnings)] };
}

export function disposeLook({ pieces }: ModelLook): void {
  for (const { geometry, material } of pieces) {
    for (const resource of [geometry, material, material.map, material.emissiveMap]) resource?.dispose();
  }
}

/** From the model's own units into a part's box. */
export const matrixInto = ({ bounds }: ModelLook, part: Parameters<typeof modelToBuilding>[1]): Matrix4 =>
  new Matrix4().fromArray(matrixOfAffine(modelToBuilding(bounds, part)));
