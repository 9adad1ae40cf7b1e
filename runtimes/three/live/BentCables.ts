import type { Material } from "three";
import { Box3, Group, type IUniform, Sphere, Vector3 } from "three";
import { include, noBounds } from "../../../shared/geometry/bounds.ts";
import { BentTables } from "../../../shared/live/BentTables.ts";
import type { CablePlay } from "../../../shared/live/CablePlay.ts";
import { MOST_ROOM } from "../../../shared/live/cable.ts";
import { type Kit, PASSES } from "../../../shared/live/kit.ts";
import { DETAIL_DISTANCE } from "../../../shared/live/liveShader.ts";
import { MOST_BLASTS } from "../../../shared/live/motion.ts";
import { boundsOf } from "../../../shared/live/queries.ts";
import { stepAt } from "../../../shared/shader/sparks.ts";
import { cullMargin, PLAY_UNIFORMS, styleUniforms } from "../../../shared/shader/uniforms.ts";
import { finish, type Steps } from "../../../shared/util/steps.ts";
import type { Play } from "../api/api.ts";
import { BentMesh } from "./BentMesh.ts";
import { Table } from "./Table.ts";

const asUniforms = (values: object): Record<string, IUniform> =>
  Object.fromEntries(Object.entries(values).map(([name, value]) => [name, { value }]));

/** Draws the cables of a `CablePlay`, in up to three calls for each style. */
export class BentCables extends Group {
  private readonly play: CablePlay;
  private readonly tables: BentTables;
  private readonly meshes: BentMesh[][];
  private readonly cables = new Table();
  private readonly kits: Table[];
  private readonly margin: number;
  private bounds = noBounds();
  private readonly uniforms = asUniforms({
    ...PLAY_UNIFORMS,
    sw_powered: 1,
    sw_detail: DETAIL_DISTANCE,
    sw_wind: new Float32Array(4),
    sw_blasts: new Float32Array(8 * MOST_BLASTS),
  });

  constructor(play: CablePlay, kits: readonly Kit[]) {
    super();
    const { origin, styles } = play.source;
    this.play = play;
    this.tables = new BentTables(kits);
    this.kits = kits.map(() => new Table());
    this.margin = MOST_ROOM + Math.max(...styles.map((style) => cullMargin(styleUniforms(style))));
    this.meshes = styles.map((style, index) => {
      this.kits[index].upload({ numbers: kits[index].texels });
      const textures = { sw_kit: this.kits[index].uniform, sw_cables: this.cables.uniform };
      const uniforms = { ...this.uniforms, ...asUniforms(styleUniforms(style)), ...textures };
      return PASSES.map((pass) => new BentMesh(pass, uniforms));
    });
    this.position.set(...origin);
    this.add(...this.meshes.flat());
  }

  /** What a style's cables are drawn with, leaving out its sparks. */
  materialsOf(style: string): Material[] {
    const meshes = this.meshes[this.play.source.styles.findIndex(({ id }) => id === style)] ?? [];
    return meshes.filter((_, pass) => PASSES[pass] !== "sprites").map(({ material }) => material);
  }

  /** Brings the graphics card's tables up to date with the cables that have changed. */
  redraw(): void {
    if (this.play.stale.size > 0 || !this.cables.uniform.value) finish(this.drawSteps());
  }

  *drawSteps(): Steps<void> {
    const { play, tables } = this;
    const { cables, brackets } = play.source;
    const isAfresh = play.stale.size === cables.length || tables.isWasteful;
    if (isAfresh) {
      tables.clear();
      this.bounds = noBounds();
      for (const bracket of brackets) {
        yield 0;
        tables.addBracket(bracket);
        include(this.bounds, bracket.at);
      }
    }
    for (const cable of isAfresh ? cables : play.stale) {
      yield 0;
      const pieces = play.piecesOf(cable);
      tables.show(cable, pieces, play.isPowered(cable));
      for (const { min, max } of pieces.map(boundsOf)) include(this.bounds, min, max);
    }
    play.stale.clear();
    this.cables.upload(tables.cables);
    const box = new Box3(new Vector3(...this.bounds.min), new Vector3(...this.bounds.max)).expandByScalar(this.margin);
    for (const [style, meshes] of this.meshes.entries()) {
      for (const [pass, mesh] of meshes.entries()) {
        mesh.show(tables.instances[style][pass]);
        mesh.geometry.boundingBox = box;
        mesh.geometry.boundingSphere = box.getBoundingSphere(new Sphere());
      }
    }
  }

  update(given: Play): void {
    const { time, powered = true, reducedFlashing = false } = given;
    const { drawDistance = PLAY_UNIFORMS.sw_reach, detailDistance = DETAIL_DISTANCE } = given;
    const { uniforms, play } = this;
    uniforms.sw_time.value = time;
    uniforms.sw_step.value = stepAt(time);
    uniforms.sw_powered.value = Number(powered);
    uniforms.sw_calm.value = Number(reducedFlashing);
    uniforms.sw_reach.value = Math.min(drawDistance, 1e9);
    uniforms.sw_detail.value = Math.min(Math.max(detailDistance, 1e-3), 1e9);
    uniforms.sw_wind.value.set([...play.wind.push, play.wind.gusts]);
    uniforms.sw_blasts.value.fill(0);
    for (const [i, blast] of play.blasts.entries())
      uniforms.sw_blasts.value.set([...blast.at, blast.time, blast.radius, blast.strength], 8 * i);
    this.redraw();
  }

  /** The renderer calls this before it culls, so a change shows even if the game does not update the cell again. */
  override updateMatrixWorld(force?: boolean): void {
    this.redraw();
    super.updateMatrixWorld(force);
  }

  override dispose(): void {
    for (const each of [...this.meshes.flat(), ...this.kits, this.cables]) each.dispose();
    super.dispose();
  }
}
