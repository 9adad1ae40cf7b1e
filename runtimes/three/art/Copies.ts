import {
  BufferGeometry,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  type IUniform,
  type Material,
  Matrix4,
  Quaternion,
  Vector3,
} from "three";
import type { Instance } from "../../../shared/art/instances.ts";
import { subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { motionOf } from "../../../shared/shader/instanced.ts";
import { disposeShadows } from "../drawing/shadows.ts";
import { instancedMaterial, instancedShadows } from "./instancedMaterial.ts";
import type { ArtPiece } from "./library.ts";

/** Metres that the shader may move a copy by, for each metre of sway, and for a jerk. */
const [SWAY_MARGIN, JERK_MARGIN] = [5, 0.5];
const SPARE = 1.25;

const [matrix, place, turn, size] = [new Matrix4(), new Vector3(), new Quaternion(), new Vector3()];

/** Is given each material that is made, to add to its shader. */
export type Adapt = (material: Material) => void;

/** The copies of one model: a draw call for each of its materials. */
export class Copies extends Group {
  readonly piece: ArtPiece;
  private readonly meshes: InstancedMesh[];
  private casts = false;
  private matrices = new InstancedBufferAttribute(new Float32Array(0), 16);
  private motions = new InstancedBufferAttribute(new Float32Array(0), 4);

  constructor(piece: ArtPiece, uniforms: Record<string, IUniform>, adapt?: Adapt) {
    super();
    this.piece = piece;
    this.meshes = piece.parts.map(({ geometry, material }) => {
      // It shares the model's vertices, but has motions of its own.
      const own = new BufferGeometry().setIndex(geometry.index);
      Object.assign(own.attributes, geometry.attributes);
      const mesh = new InstancedMesh(own, instancedMaterial(material, uniforms), 0);
      adapt?.(mesh.material);
      return Object.assign(mesh, { receiveShadow: true }, instancedShadows(uniforms));
    });
    for (const mesh of this.meshes) this.add(mesh);
  }

  show(instances: readonly Instance[], origin: Vec3): void {
    if (instances.length > this.motions.count) this.makeRoom(Math.ceil(instances.length * SPARE));
    let margin = 0;
    for (const [index, instance] of instances.entries()) {
      const { at, rotation, scale, sway, give } = instance;
      matrix.compose(
        place.fromArray(subtract(at, origin)),
        turn.fromArray(rotation).normalize(),
        size.fromArray(scale),
      );
      matrix.toArray(this.matrices.array, 16 * index);
      this.motions.set(motionOf(instance), 4 * index);
      margin = Math.max(margin, SWAY_MARGIN * sway + (give?.[1] ?? 0));
    }
    this.matrices.needsUpdate = true;
    this.motions.needsUpdate = true;
    this.visible = instances.length > 0;
    for (const mesh of this.meshes) {
      mesh.count = instances.length;
      mesh.computeBoundingSphere();
      if (mesh.boundingSphere) mesh.boundingSphere.radius += margin + JERK_MARGIN;
    }
  }

  /** Only a change is applied, so that a game's own `castShadow` lasts through states. */
  castShadows(casts: boolean): void {
    if (casts !== this.casts) for (const mesh of this.meshes) mesh.castShadow = casts;
    this.casts = casts;
  }

  /** The model itself is not disposed of, since the library owns it. */
  override dispose(): void {
    this.freeBuffers();
    for (const mesh of this.meshes) {
      for (const material of [mesh.material].flat()) material.dispose();
      disposeShadows(mesh);
    }
    super.dispose();
  }

  private freeBuffers(): void {
    for (const mesh of this.meshes) {
      mesh.geometry.dispose();
      mesh.dispose();
    }
  }

  private makeRoom(count: number): void {
    this.freeBuffers();
    this.matrices = new InstancedBufferAttribute(new Float32Array(16 * count), 16);
    this.motions = new InstancedBufferAttribute(new Float32Array(4 * count), 4);
    for (const mesh of this.meshes) {
      mesh.instanceMatrix = this.matrices;
      mesh.geometry.setAttribute("motion", this.motions);
    }
  }
}
