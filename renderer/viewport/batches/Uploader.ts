import {
  type BufferAttribute,
  type Mesh,
  MeshBasicMaterial,
  OrthographicCamera,
  Scene,
  type WebGLRenderer,
  WebGLRenderTarget,
} from "three";
import { forgetRanges } from "../forgetRanges.ts";

const POLL_MS = 4;

/** Sends a mesh's changed ranges to WebGL without drawing a frame. three uploads only what it renders, so this renders one pixel of nothing. */
export class Uploader {
  private readonly target = new WebGLRenderTarget(1, 1, { depthBuffer: false });
  private readonly material = new MeshBasicMaterial();
  private readonly scene = Object.assign(new Scene(), { overrideMaterial: this.material });
  private readonly nowhere = new OrthographicCamera();

  constructor() {
    this.nowhere.position.setScalar(1e9);
  }

  upload(renderer: WebGLRenderer, mesh: Mesh): void {
    renderer.setRenderTarget(this.target);
    renderer.render(this.scene.add(mesh), this.nowhere);
    renderer.setRenderTarget(null);
    this.scene.remove(mesh);
  }

  /** Makes a new mesh's buffers at their full size, but empty. By itself, three would copy the whole of each array. */
  allocate(renderer: WebGLRenderer, mesh: Mesh): void {
    const gl = renderer.getContext();
    const { attributes, index } = mesh.geometry;
    const buffers = [...Object.values(attributes), index] as BufferAttribute[];
    const arrays = buffers.map(({ array }) => array);
    for (const [i, buffer] of buffers.entries()) {
      const { byteLength } = arrays[i];
      // three notes this length, and refuses later updates from an array of any other.
      buffer.array = Object.defineProperty(arrays[i].subarray(0, 0), "byteLength", { value: byteLength });
      buffer.onUpload(() =>
        gl.bufferData(buffer === index ? gl.ELEMENT_ARRAY_BUFFER : gl.ARRAY_BUFFER, byteLength, buffer.usage),
      );
    }
    this.upload(renderer, mesh);
    for (const [i, buffer] of buffers.entries())
      Object.assign(buffer.onUpload(forgetRanges), { array: arrays[i], needsUpdate: true });
  }

  /** Settles once WebGL has done all that it was asked. A call made before then could block the window until it has. */
  async caughtUp(renderer: WebGLRenderer): Promise<void> {
    const gl = renderer.getContext() as WebGL2RenderingContext;
    const fence = gl.fenceSync(gl.SYNC_GPU_COMMANDS_COMPLETE, 0);
    gl.flush();
    do await new Promise((resume) => setTimeout(resume, POLL_MS));
    while (fence && gl.getSyncParameter(fence, gl.SYNC_STATUS) === gl.UNSIGNALED);
    gl.deleteSync(fence);
  }

  dispose(): void {
    this.target.dispose();
    this.material.dispose();
  }
}
