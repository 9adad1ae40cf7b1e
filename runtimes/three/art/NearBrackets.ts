import {
  BufferAttribute,
  BufferGeometry,
  type Camera,
  Group,
  InstancedBufferAttribute,
  InstancedMesh,
  InterleavedBuffer,
  InterleavedBufferAttribute,
  type IUniform,
  LOD,
  Matrix4,
  MeshStandardMaterial,
  Vector3,
} from "three";
import { distance, type Vec3 } from "../../../shared/geometry/vector.ts";
import { isPost } from "../../../shared/mesh/bracketShapes.ts";
import {
  MOST_NEAR,
  MOUNTINGS,
  NEAR_SLACK,
  NEAR_STRIDE,
  NEAR_WHOLE,
  type NearShape,
  type NearShapes,
  poseOf,
  type Seats,
  seatsNear,
} from "../../../shared/mesh/nearBrackets.ts";
import { PLAY_UNIFORMS } from "../../../shared/shader/uniforms.ts";
import type { Play } from "../api/api.ts";

/** The brackets of one style. `shapes` is not called until the camera comes near one. */
export interface BracketSet {
  shapes(): NearShapes;
  seats: readonly Seats[];
}

const VERTEX_HEAD = "attribute vec2 finish;\nattribute vec3 gap;\nuniform float reach;\nvarying float vRoughness;";
const VERTEX_CALL = /* glsl */ `
float kept = 1.0 - smoothstep(${NEAR_WHOLE} * reach, reach + 0.001, distance(eye, instanceMatrix[3].xyz));
vec3 transformed = position * kept + gap * finish.x;
vRoughness = finish.y;`;

function bracketMaterial(uniforms: Record<string, IUniform>): MeshStandardMaterial {
  const material = new MeshStandardMaterial({ name: "bracket", vertexColors: true });
  material.customProgramCacheKey = () => "spanwright-near-bracket";
  material.onBeforeCompile = (shader) => {
    Object.assign(shader.uniforms, uniforms);
    shader.vertexShader = shader.vertexShader
      .replace("void main()", `${VERTEX_HEAD}\nuniform vec3 eye;\n$&`)
      .replace("#include <begin_vertex>", VERTEX_CALL);
    shader.fragmentShader = shader.fragmentShader
      .replace("void main()", "varying float vRoughness;\n$&")
      .replace("#include <roughnessmap_fragment>", "float roughnessFactor = vRoughness;");
  };
  return material;
}

const [matrix, place] = [new Matrix4(), new Vector3()];

class Brackets extends InstancedMesh<BufferGeometry, MeshStandardMaterial> {
  private readonly gaps = new InstancedBufferAttribute(new Float32Array(3 * MOST_NEAR), 3);

  constructor({ vertices, indices }: NearShape, material: MeshStandardMaterial) {
    super(new BufferGeometry(), material, MOST_NEAR);
    const buffer = new InterleavedBuffer(vertices, NEAR_STRIDE);
    for (const [index, name] of ["position", "normal", "color", "finish"].entries())
      this.geometry.setAttribute(name, new InterleavedBufferAttribute(buffer, index < 3 ? 3 : 2, 3 * index));
    this.geometry.setAttribute("gap", this.gaps).setIndex(new BufferAttribute(new Uint16Array(indices), 1));
    this.frustumCulled = false;
    this.receiveShadow = true;
  }

  show(seats: readonly [root: Vec3, at: Vec3][]): void {
    for (const [index, [root, at]] of seats.entries()) {
      const { turn, gap } = poseOf(root, at);
      this.setMatrixAt(index, matrix.makeRotationY(turn).setPosition(...root));
      this.gaps.setXYZ(index, ...gap);
    }
    this.count = seats.length;
    this.visible = seats.length > 0;
    this.instanceMatrix.needsUpdate = true;
    this.gaps.needsUpdate = true;
  }

  /** The cables' mesh has brackets in the same places. */
  override raycast(): void {}
}

/** It is an LOD so that three tells it of the camera before drawing. */
class OneStyle extends LOD {
  drawDistance = PLAY_UNIFORMS.sw_reach;
  private readonly uniforms = { reach: { value: 0 }, eye: { value: new Vector3() } };
  readonly material = bracketMaterial(this.uniforms);
  private set: BracketSet | undefined;
  private shapes: NearShapes | undefined;
  private meshes: Brackets[] = [];
  /** Where the camera was when they were last found, and how far from there they reach. */
  private found: { eye: Vec3; reach: number } | undefined;

  show(set: BracketSet): void {
    [this.set, this.found] = [set, undefined];
  }

  override update(camera: Camera): void {
    const eye = this.worldToLocal(place.setFromMatrixPosition(camera.matrixWorld)).toArray();
    if (this.set && (!this.found || distance(this.found.eye, eye) > NEAR_SLACK)) this.findNear(this.set, eye);
    const limit = this.drawDistance / this.matrixWorld.getMaxScaleOnAxis();
    this.uniforms.reach.value = Math.min(this.found?.reach ?? 0, limit);
    this.uniforms.eye.value.fromArray(eye);
  }

  override dispose(): void {
    this.reshape(undefined);
    this.material.dispose();
    super.dispose();
  }

  private findNear(set: BracketSet, eye: Vec3): void {
    const { near, reach } = seatsNear(set.seats, eye);
    this.found = { eye, reach };
    if (near.length > 0) this.reshape(set.shapes());
    const seats = near.map(([x, y, z, ...at]): [Vec3, Vec3] => [[x, y, z], at as Vec3]);
    for (const [index, mesh] of this.meshes.entries())
      mesh.show(seats.filter((seat) => isPost(...seat) === (MOUNTINGS[index] === "post")));
  }

  private reshape(shapes: NearShapes | undefined): void {
    if (shapes === this.shapes) return;
    for (const mesh of this.meshes) {
      mesh.removeFromParent().geometry.dispose();
      mesh.dispose();
    }
    this.shapes = shapes;
    this.meshes = shapes ? MOUNTINGS.map((mounting) => new Brackets(shapes[mounting], this.material)) : [];
    for (const mesh of this.meshes) this.add(mesh);
    this.updateMatrixWorld(true);
  }
}

/** Built-in brackets in full detail, near the camera: up to two draw calls for each style. */
export class NearBrackets extends Group {
  private readonly styles: OneStyle[] = [];
  private readonly adapt: (material: MeshStandardMaterial) => void;

  /** `adapt` is given each material that is made. */
  constructor(adapt: (material: MeshStandardMaterial) => void = () => {}) {
    super();
    this.name = "near_brackets";
    this.adapt = adapt;
  }

  show(sets: readonly BracketSet[], origin: Vec3): void {
    this.position.set(...origin);
    for (const spare of this.styles.splice(sets.length)) spare.removeFromParent().dispose();
    while (this.styles.length < sets.length) {
      const style = new OneStyle();
      this.adapt(style.material);
      this.styles.push(style);
      this.add(style);
    }
    for (const [index, set] of sets.entries()) this.styles[index].show(set);
  }

  update({ drawDistance = PLAY_UNIFORMS.sw_reach }: Play): void {
    for (const style of this.styles) style.drawDistance = drawDistance;
  }

  override dispose(): void {
    for (const style of this.styles) style.dispose();
    super.dispose();
  }
}
