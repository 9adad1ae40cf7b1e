import { BufferGeometry, type Sphere } from "three";
import type { CableMesh, Play } from "../../../runtimes/three/drawing/CableMesh.ts";
import { type CableState, Cables } from "../../../runtimes/three/drawing/Cables.ts";
import { toGeometry } from "../../../runtimes/three/drawing/geometry.ts";
import type { MeshData } from "../../../shared/mesh/meshBuilder.ts";
import { cullMargin } from "../../../shared/shader/uniforms.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { Batch } from "./Batch.ts";

const NOTHING = new BufferGeometry();

/** These are only copied from, so they hold nothing on the GPU. Their bounds are kept for a state's next showing. */
const geometryOf = memoize(toGeometry);

/** Draws tiles with the material and the uniforms of `shader`. */
class TileBatch extends Batch<MeshData> {
  margin = 0;
  private readonly shader: CableMesh;

  constructor(shader: CableMesh) {
    super(shader.material, { geometryOf });
    this.shader = shader;
    const { onBeforeCompile } = shader.material;
    shader.material.onBeforeCompile = (program, renderer) => {
      onBeforeCompile(program, renderer);
      // Tiles have no matrices of their own, so no vertex need look one up.
      program.vertexShader = `#undef USE_BATCHING\n${program.vertexShader}`;
    };
  }

  override getBoundingSphereAt(geometryId: number, target: Sphere): Sphere | null {
    const sphere = super.getBoundingSphereAt(geometryId, target);
    if (sphere) sphere.radius += this.margin;
    return sphere;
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
  private readonly batch = new TileBatch(this.object.mesh);

  constructor() {
    this.object.add(this.batch);
  }

  show({ tiles, ...state }: TiledState): void {
    this.object.show({ ...state, geometry: NOTHING });
    this.batch.margin = cullMargin(state.uniforms);
    this.batch.show(tiles.filter(({ indices }) => indices.length > 0));
    // Its centre orders the cables among other things that are blended.
    this.batch.computeBoundingSphere();
  }

  update(play: Play): void {
    this.object.update(play);
  }

  dispose(): void {
    this.batch.dispose();
    this.object.dispose();
  }
}
