import type { RootState } from "@react-three/fiber";
import { BufferGeometry, type Sphere } from "three";
import type { CableMesh, Play } from "../../../runtimes/three/drawing/CableMesh.ts";
import { type CableState, Cables } from "../../../runtimes/three/drawing/Cables.ts";
import { toGeometry } from "../../../runtimes/three/drawing/geometry.ts";
import type { MeshData } from "../../../shared/mesh/meshBuilder.ts";
import { cullMargin } from "../../../shared/shader/uniforms.ts";
import { differences } from "../../../shared/util/differences.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { cameraRig } from "../camera.ts";
import { withNightLight } from "../nightLight.ts";
import { Batch } from "./Batch.ts";
import { Uploader } from "./Uploader.ts";

const NOTHING = new BufferGeometry();

/** The vertices that are uploaded in one go, about 6 MB. */
const SLICE = 100_000;

const verticesIn = (tiles: readonly MeshData[]): number =>
  tiles.reduce((sum, { positions }) => sum + positions.length / 3, 0);

const uploading = new Set<TiledCables>();

export const isUploadingCables = (): boolean => uploading.size > 0;

/** These are only copied from, so they hold nothing on the GPU. Their bounds are kept for a state's next showing. */
const geometryOf = memoize(toGeometry);

/** Draws tiles with the material and the uniforms of `shader`. */
class TileBatch extends Batch<MeshData> {
  margin = 0;
  private readonly shader: CableMesh;

  constructor(shader: CableMesh) {
    super(shader.material, { geometryOf });
    this.shader = shader;
    this.customDepthMaterial = shader.customDepthMaterial;
  }

  override getBoundingSphereAt(geometryId: number, target: Sphere): Sphere | null {
    const sphere = super.getBoundingSphereAt(geometryId, target);
    if (sphere) sphere.radius += this.margin;
    return sphere;
  }

  override onBeforeShadow(...given: Parameters<Batch<MeshData>["onBeforeShadow"]>): void {
    this.shader.onBeforeShadow(given[0]);
    super.onBeforeShadow(...given);
  }

  override onBeforeRender(...given: Parameters<Batch<MeshData>["onBeforeRender"]>): void {
    this.shader.onBeforeRender(given[0]);
    super.onBeforeRender(...given);
  }
}

export type TiledState = Omit<CableState, "geometry"> & { tiles: readonly MeshData[] };

/** A game's `Cables`, with any number of tiles in the place of its one mesh. It is still one draw call. */
export class TiledCables {
  readonly object = new Cables();
  private batch = new TileBatch(this.object.mesh);
  private tiles: readonly MeshData[] = [];
  private readonly uploader = new Uploader();
  private play: Play | undefined;
  private updates = 0;
  /** The batch that will take the place of the one in view, once all of its tiles are uploaded. */
  private next: TileBatch | undefined;

  constructor() {
    const material = withNightLight(this.object.mesh.material);
    const { onBeforeCompile } = material;
    material.onBeforeCompile = (program, renderer) => {
      onBeforeCompile(program, renderer);
      // Tiles have no matrices of their own, so no vertex need look one up.
      program.vertexShader = `#undef USE_BATCHING\n${program.vertexShader}`;
    };
    this.object.add(this.batch);
  }

  /** When much of a town is new, the old cables stay in view while the new are uploaded, a slice at a time. */
  show(given: TiledState): void {
    const state = { ...given, tiles: given.tiles.filter(({ indices }) => indices.length > 0) };
    const { added } = differences(this.tiles, state.tiles);
    const isMuch = added.length > 1 && verticesIn(added) > Math.max(SLICE, verticesIn(state.tiles) / 8);
    const viewport = cameraRig()?.three();
    this.dropNext();
    if (isMuch && viewport?.scene.getObjectById(this.object.id)) void this.prepare(state, viewport);
    else this.showNow(state);
  }

  update(play: Play): void {
    this.play = play;
    this.object.update(play);
    this.batch.castShadow = this.object.mesh.castShadow;
    // Every edit and every tick of the clock comes here, and the sun draws its shadows again when this changes.
    this.batch.userData.shadowVersion = ++this.updates;
  }

  dispose(): void {
    this.dropNext();
    this.uploader.dispose();
    this.batch.dispose();
    this.object.dispose();
  }

  private showNow({ tiles, ...state }: TiledState): void {
    this.tiles = tiles;
    this.object.show({ ...state, geometry: NOTHING });
    this.batch.margin = cullMargin(state.uniforms);
    this.batch.show(tiles);
    // Its centre orders the cables among other things that are blended.
    this.batch.computeBoundingSphere();
  }

  private async prepare(state: TiledState, { gl, scene, camera, invalidate }: RootState): Promise<void> {
    const { tiles } = state;
    const batch = new TileBatch(this.object.mesh);
    const isStillWanted = (): Promise<boolean> => this.uploader.caughtUp(gl).then(() => this.next === batch);
    this.next = batch;
    uploading.add(this);
    batch.reserve(tiles);
    for (let ready = 0; ready < tiles.length; ) {
      if (!(await isStillWanted())) return;
      const from = ready++;
      while (from > 0 && ready < tiles.length && verticesIn(tiles.slice(from, ready + 1)) <= SLICE) ready++;
      batch.show(tiles.slice(0, ready));
      this.uploader[from === 0 ? "allocate" : "upload"](gl, batch);
    }
    if (!(await isStillWanted())) return;
    batch.reserve(undefined);
    this.batch.removeFromParent().dispose();
    [this.batch, this.next] = [batch, undefined];
    this.object.add(batch);
    this.showNow(state);
    if (this.play) this.update(this.play);
    // A state with lights needs other shaders for everything. They are compiled before a frame has to wait for them.
    scene.traverseVisible((object) => "material" in object && gl.compile(object, camera, scene));
    await this.uploader.caughtUp(gl);
    if (!this.next) uploading.delete(this);
    invalidate();
  }

  private dropNext(): void {
    this.next?.dispose();
    this.next = undefined;
    uploading.delete(this);
  }
}
