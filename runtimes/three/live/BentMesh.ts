import {
  BufferAttribute,
  type Camera,
  InstancedBufferGeometry,
  type IUniform,
  type Material,
  Matrix4,
  Mesh,
  type MeshStandardMaterial,
  Vector3,
  Vector4,
  type WebGLRenderer,
} from "three";
import type { Texels } from "../../../shared/live/BentTables.ts";
import { CHUNK_QUADS, type PASSES } from "../../../shared/live/kit.ts";
import { LIVE_TEXTURES, LIVE_UNIFORMS, LIVE_VERTEX } from "../../../shared/live/liveShader.ts";
import { SHADER_UNIFORMS } from "../../../shared/shader/body.ts";
import { times } from "../../../shared/util/times.ts";
import { cableMaterial, cableShadows } from "../drawing/material.ts";
import { disposeShadows } from "../drawing/shadows.ts";
import { Table } from "./Table.ts";

const HEAD = /* glsl */ `
${LIVE_TEXTURES.map((name) => `uniform highp sampler2D ${name};`).join("\n")}
uniform vec3 eye;
${LIVE_VERTEX}`;

/** The bent vertex takes the names of the attributes, so the rest of the shader is the baked one. */
const BENDING = /* glsl */ `
vec3 bentAt;
vec3 bentNormal;
vec4 bentColor;
vec4 bentUvs;
float bentPower;
if (!sw_bend(gl_InstanceID, position.xy, eye, bentAt, bentNormal, bentColor, bentUvs, bentPower)) {
  gl_Position = vec4(0.0, 0.0, 2.0, 1.0);
  return;
}
sw_power = bentPower;
vec3 position = bentAt;
vec3 normal = bentNormal;
vec4 color = bentColor;
vec2 uv = bentUvs.xy;
vec2 uv1 = bentUvs.zw;
`;

function bending<Given extends Material>(material: Given): Given {
  const { onBeforeCompile } = material;
  material.customProgramCacheKey = () => `spanwright-live-${material.type}`;
  material.onBeforeCompile = (shader, renderer) => {
    onBeforeCompile.call(material, shader, renderer);
    shader.vertexShader = shader.vertexShader
      .replace(SHADER_UNIFORMS, LIVE_UNIFORMS)
      .replace("void main() {", `${HEAD}\nvoid main() {${BENDING}`);
    shader.fragmentShader = shader.fragmentShader.replace(SHADER_UNIFORMS, LIVE_UNIFORMS);
  };
  return material;
}

/** Each vertex only says which corner of which quad it is. Normals and colours tell three what kind of mesh this is. */
function chunkGeometry(): InstancedBufferGeometry {
  const corners = times(4 * CHUNK_QUADS, (i) => [i >> 2, i & 3, 0]).flat();
  const geometry = new InstancedBufferGeometry();
  geometry.setAttribute("position", new BufferAttribute(new Float32Array(corners), 3));
  geometry.setAttribute("normal", geometry.attributes.position);
  geometry.setAttribute("color", new BufferAttribute(new Float32Array(16 * CHUNK_QUADS), 4));
  geometry.setIndex(times(CHUNK_QUADS, (quad) => [0, 1, 2, 0, 2, 3].map((corner) => 4 * quad + corner)).flat());
  return geometry;
}

const viewport = new Vector4();
const toLocal = new Matrix4();

/** One draw call: one pass of all of a cell's cables in one style. */
export class BentMesh extends Mesh<InstancedBufferGeometry, MeshStandardMaterial> {
  private readonly pass: (typeof PASSES)[number];
  private readonly uniforms: Record<string, IUniform>;
  private readonly instances: Table;
  private drawn = 0;

  constructor(pass: (typeof PASSES)[number], shared: Record<string, IUniform>) {
    const instances = new Table();
    const own = { sw_instances: instances.uniform, eye: { value: new Vector3() }, viewportHeight: { value: 1 } };
    const uniforms: Record<string, IUniform> = { ...shared, ...own };
    super(chunkGeometry(), bending(cableMaterial(uniforms)));
    [this.pass, this.uniforms, this.instances] = [pass, uniforms, instances];
    this.name = `cables_${pass}`;
    this.material.roughness = shared.sw_roughness.value;
    // Sparks and halos hide nothing, and come after what they shine on.
    this.material.depthWrite = pass !== "sprites";
    this.renderOrder = Number(pass === "sprites");
    this.castShadow = pass !== "sprites" && Boolean(shared.sw_shadows?.value);
    const shadows = cableShadows(uniforms);
    this.customDepthMaterial = bending(shadows.customDepthMaterial);
    this.customDistanceMaterial = bending(shadows.customDistanceMaterial);
  }

  show(instances: Texels): void {
    this.instances.upload(instances);
    this.drawn = instances.count;
    this.geometry.instanceCount = instances.count;
    this.visible = instances.count > 0;
  }

  override onBeforeRender(renderer: WebGLRenderer, _scene: unknown, camera: Camera): void {
    const { uniforms, geometry } = this;
    const eye: Vector3 = uniforms.eye.value.setFromMatrixPosition(camera.matrixWorld);
    eye.applyMatrix4(toLocal.copy(this.matrixWorld).invert());
    uniforms.viewportHeight.value = renderer.getCurrentViewport(viewport).w;
    const isAllFar = (geometry.boundingBox?.distanceToPoint(eye) ?? 0) > uniforms.sw_detail.value;
    geometry.instanceCount = this.pass === "detail" && isAllFar ? 0 : this.drawn;
  }

  override onBeforeShadow(renderer: WebGLRenderer, _object: unknown, camera: Camera): void {
    this.onBeforeRender(renderer, undefined, camera);
  }

  /** Its triangles exist only on the graphics card. The cell answers rays. */
  override raycast(): void {}

  override dispose(): void {
    for (const each of [this.geometry, this.material, this.instances]) each.dispose();
    disposeShadows(this);
    super.dispose();
  }
}
