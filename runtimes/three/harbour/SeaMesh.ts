import {
  Box3,
  BufferAttribute,
  type Camera,
  InstancedBufferGeometry,
  type IUniform,
  Mesh,
  MeshPhongMaterial,
  Sphere,
  Vector3,
} from "three";
import type { Sea } from "../../../shared/format/harbour.ts";
import { bedOf, gridOf } from "../../../shared/harbour/sea.ts";
import { SEA_SHADER, seaRow, seaUniforms } from "../../../shared/harbour/seaShader.ts";

const VARYINGS = "varying vec3 vWater;\nvarying vec2 vOnFace;\n";

const VERTEX_CALL = /* glsl */ `
vec3 transformed, objectNormal, look;
sea_vertex(position, float(gl_InstanceID), seaEye, transformed, objectNormal, look);
vWater = sea_albedo(seaColor, look);
vOnFace = look.xy;`;

/** A faint rim tells one cube's top from the next. It fades before it can shimmer. */
const FRAGMENT_CALL = /* glsl */ `
vec2 toRim = 0.5 - abs(vOnFace - 0.5);
float pixel = max(fwidth(vOnFace.x), fwidth(vOnFace.y));
float rim = (1.0 - smoothstep(0.02, 0.02 + pixel, min(toRim.x, toRim.y))) * (1.0 - smoothstep(0.02, 0.12, pixel));
diffuseColor.rgb = vWater * (1.0 + 0.22 * rim);`;

/** A cube sea in one draw call. The shader makes the waves, so a frame costs the CPU the same at any size. */
export class SeaMesh extends Mesh<InstancedBufferGeometry, MeshPhongMaterial> {
  private readonly uniforms: Record<string, IUniform> = {};
  private readonly eye = new Vector3();
  private sea: Sea;

  constructor(sea: Sea) {
    const look = { name: "sea", transparent: true, flatShading: false, specular: "#2a2f33", shininess: 40 };
    super(new InstancedBufferGeometry(), new MeshPhongMaterial(look));
    this.sea = sea;
    this.receiveShadow = true;
    // Before cables and wires, which are blended too and may hang over it.
    this.renderOrder = -1;
    Object.assign(this.uniforms, { seaEye: { value: this.eye }, seaColor: { value: this.material.color } });
    this.material.customProgramCacheKey = () => "spanwright-sea";
    this.material.onBeforeCompile = (shader) => {
      Object.assign(shader.uniforms, this.uniforms);
      shader.vertexShader = shader.vertexShader
        .replace("void main()", `uniform vec3 seaEye, seaColor;\n${VARYINGS}${SEA_SHADER}\nvoid main()`)
        .replace("#include <beginnormal_vertex>", VERTEX_CALL)
        .replace("#include <begin_vertex>", "");
      shader.fragmentShader = shader.fragmentShader
        .replace("void main()", `${VARYINGS}void main()`)
        .replace("#include <color_fragment>", FRAGMENT_CALL);
    };
    this.show(sea);
    this.update(0);
  }

  show(sea: Sea): void {
    const { columns, rows, minX, maxX, minZ, maxZ } = gridOf(sea);
    if (!this.geometry.index || columns !== gridOf(this.sea).columns) {
      const { vertices, indices } = seaRow(columns);
      this.geometry.dispose();
      this.geometry = new InstancedBufferGeometry();
      // The shader gives the normals, but three shades flat where a geometry has none.
      const attribute = new BufferAttribute(vertices, 3);
      this.geometry
        .setAttribute("position", attribute)
        .setAttribute("normal", attribute)
        .setIndex(new BufferAttribute(indices, 1));
    }
    this.sea = sea;
    this.position.set(...sea.at);
    const bounds = new Box3(new Vector3(minX, bedOf(sea), minZ), new Vector3(maxX, sea.at[1] + sea.waveSize[1], maxZ));
    this.geometry.instanceCount = rows;
    this.geometry.boundingBox = bounds.translate(this.position.clone().negate());
    this.geometry.boundingSphere = bounds.getBoundingSphere(new Sphere());
    this.material.color.set(sea.color);
    this.material.opacity = 1 - sea.transparency;
  }

  update(time: number): void {
    for (const [name, value] of Object.entries(seaUniforms(this.sea, time))) {
      this.uniforms[name] ??= { value };
      this.uniforms[name].value = value;
    }
  }

  override onBeforeRender(_renderer: unknown, _scene: unknown, camera: Camera): void {
    this.worldToLocal(this.eye.setFromMatrixPosition(camera.matrixWorld));
  }

  /** Only the shader knows where the vertices are, so rays cannot hit this mesh. Use `seaHeight` instead. */
  override raycast(): void {}

  override dispose(): void {
    this.geometry.dispose();
    this.material.dispose();
  }
}
