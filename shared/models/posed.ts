// Skins, morph targets and GPU instances, turned into the plain meshes and nodes that they show at rest.

import type { Accessor, Document, Mesh, Node, Primitive, vec3, vec4 } from "@gltf-transform/core";
import type { InstancedMesh } from "@gltf-transform/extensions";
import { type Affine, affineOfMatrix, composed, IDENTITY, inverted, transformed } from "../geometry/affine.ts";
import { addScaled, subtract, type Vec3 } from "../geometry/vector.ts";
import { ModelError } from "./model.ts";

const INSTANCING = "EXT_mesh_gpu_instancing";
const MOST_INSTANCES = 50_000;

const vectorOf = (accessor: Accessor, index: number): Vec3 =>
  accessor.getElement<number[]>(index, []).slice(0, 3) as Vec3;

/** For each joint, what takes a vertex to its place in the frame of the node that shows it. */
function jointsOf(node: Node): Affine[] {
  const skin = node.getSkin();
  const toNode = inverted(affineOfMatrix(node.getWorldMatrix()));
  return (skin?.listJoints() ?? []).map((joint, index) => {
    const bind = skin?.getInverseBindMatrices()?.getElement(index, []);
    return composed(toNode, composed(affineOfMatrix(joint.getWorldMatrix()), bind ? affineOfMatrix(bind) : IDENTITY));
  });
}

function posedValues(
  primitive: Primitive,
  name: string,
  weights: number[],
  joints: Affine[],
): Float32Array<ArrayBuffer> {
  const rest = primitive.getAttribute(name) as Accessor;
  const targets = primitive.listTargets().map((target) => target.getAttribute(name));
  const [bones, pulls] = [primitive.getAttribute("JOINTS_0"), primitive.getAttribute("WEIGHTS_0")];
  const values = new Float32Array(rest.getCount() * 3);
  for (let i = 0; i < rest.getCount(); i++) {
    const morphed = targets.reduce(
      (sum, target, index) => (target && weights[index] ? addScaled(sum, vectorOf(target, i), weights[index]) : sum),
      vectorOf(rest, i),
    );
    const shares = joints.length > 0 && bones && pulls ? pulls.getElement(i, []) : [];
    const total = shares.reduce((sum, share) => sum + share, 0);
    const skinned = (bones?.getElement(i, []) ?? []).reduce<Vec3>(
      (sum, bone, index) => {
        const joint = joints[bone] ?? IDENTITY;
        const moved = transformed(joint, morphed);
        return addScaled(
          sum,
          name === "NORMAL" ? subtract(moved, joint.slice(9) as Vec3) : moved,
          shares[index] / total,
        );
      },
      [0, 0, 0],
    );
    values.set(total > 0 ? skinned : morphed, i * 3);
  }
  return values;
}

function posedMesh(document: Document, node: Node, mesh: Mesh): Mesh {
  const weights = node.getWeights().length > 0 ? node.getWeights() : mesh.getWeights();
  const joints = jointsOf(node);
  if (joints.length === 0 && !weights.some(Boolean)) return mesh;
  const posed = document.createMesh(mesh.getName());
  for (const primitive of mesh.listPrimitives()) {
    const copy = primitive.clone();
    for (const name of ["POSITION", "NORMAL"].filter((each) => primitive.getAttribute(each))) {
      const values = posedValues(primitive, name, weights, joints);
      copy.setAttribute(name, document.createAccessor().setType("VEC3").setArray(values));
    }
    posed.addPrimitive(copy);
  }
  return posed;
}

function unrollInstances(document: Document, node: Node, instances: InstancedMesh): void {
  const count = instances.listAttributes()[0]?.getCount() ?? 0;
  const elementOf = (name: string, index: number): number[] | undefined =>
    instances.getAttribute(name)?.getElement(index, []);
  for (let i = 0; i < count; i++) {
    const copy = document.createNode(`${node.getName() || "Instance"} ${i + 1}`).setMesh(node.getMesh());
    copy.setTranslation((elementOf("TRANSLATION", i) ?? [0, 0, 0]) as vec3);
    copy.setRotation((elementOf("ROTATION", i) ?? [0, 0, 0, 1]) as vec4);
    node.addChild(copy.setScale((elementOf("SCALE", i) ?? [1, 1, 1]) as vec3));
  }
  node.setMesh(null).setExtension(INSTANCING, null);
}

export function pose(document: Document): void {
  let instanced = 0;
  for (const node of document.getRoot().listNodes()) {
    const mesh = node.getMesh();
    const instances = node.getExtension<InstancedMesh>(INSTANCING);
    if (!mesh) {
      if (instances) node.setExtension(INSTANCING, null);
      continue;
    }
    const posed = posedMesh(document, node, mesh);
    if (posed !== mesh) node.setMesh(posed);
    if (!instances) continue;
    instanced += instances.listAttributes()[0]?.getCount() ?? 0;
    if (instanced > MOST_INSTANCES) throw new ModelError(`it is over the limit of ${MOST_INSTANCES} GPU instances`);
    unrollInstances(document, node, instances);
  }
}
