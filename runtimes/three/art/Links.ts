import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  type IUniform,
  LOD,
  Mesh,
  MeshStandardMaterial,
  Vector3,
} from "three";
import { LINK_METAL, LINK_SLACK, linksNear, linksSurface } from "../../../shared/art/links.ts";
import type { Skin } from "../../../shared/art/skin.ts";
import { add, distance, type Vec3 } from "../../../shared/geometry/vector.ts";
import type { Chain } from "../../../shared/mesh/cableArt.ts";
import { type Adapt, Copies } from "./Copies.ts";
import type { SkinPaint } from "./SkinPaint.ts";

const place = new Vector3();

function linksGeometry(): BufferGeometry {
  const { positions, normals, indices } = linksSurface();
  return new BufferGeometry()
    .setAttribute("position", new BufferAttribute(positions, 3))
    .setAttribute("normal", new BufferAttribute(normals, 3))
    .setIndex(new BufferAttribute(indices, 1));
}

/** A chain's real links, near the camera. It is an LOD so that three tells it of the camera before drawing. */
export class Links extends LOD {
  private readonly copies: Copies;
  private paints: SkinPaint[] = [];
  private readonly cellReach: IUniform<number>;
  private readonly reach = { value: 0 };
  private shown: { chains: readonly Chain[]; origin: Vec3; reach: number } = {
    chains: [],
    origin: [0, 0, 0],
    reach: 0,
  };
  /** Where the camera was when the links were last found, and how far from there they reach. */
  private found: { eye: Vec3; reach: number } | undefined;

  constructor(uniforms: Record<string, IUniform>, adapt?: Adapt) {
    super();
    this.cellReach = uniforms.sw_reach;
    const parts = [{ geometry: linksGeometry(), material: new MeshStandardMaterial({ metalness: LINK_METAL }) }];
    const own = { ...uniforms, sw_reach: this.reach, sw_lean: { value: 0 } };
    this.copies = new Copies({ parts, width: 1, depth: 1, triangles: 0 }, own, adapt);
    this.add(this.copies);
  }

  show(chains: readonly Chain[], { color, roughness, linkReach }: Skin, origin: Vec3, paints: SkinPaint[]): void {
    this.paints = paints;
    this.shown = { chains, origin, reach: linkReach };
    this.found = undefined;
    for (const mesh of this.copies.children) {
      if (mesh instanceof Mesh) Object.assign(mesh.material, { roughness }).color.fromArray(color);
    }
  }

  override update(camera: Camera): void {
    const { chains, origin, reach } = this.shown;
    const eye = add(this.worldToLocal(place.setFromMatrixPosition(camera.matrixWorld)).toArray(), origin);
    if (!this.found || distance(this.found.eye, eye) > LINK_SLACK) {
      const near = linksNear(chains, eye, reach);
      this.copies.show(near.lengths, origin);
      this.found = { eye, reach: near.reach };
    }
    this.reach.value = Math.min(this.found.reach * this.matrixWorld.getMaxScaleOnAxis(), this.cellReach.value);
    for (const paint of this.paints) paint.hideWithin(this.reach.value);
  }

  override dispose(): void {
    this.copies.dispose();
    super.dispose();
  }
}
