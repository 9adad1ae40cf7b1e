import { BufferGeometry, Group, Mesh, type Object3D } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import type { State } from "../../shared/format/cell.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import type { LookUniforms } from "../../shared/shader/uniforms.ts";
import type { LiveEnd } from "../../shared/shapes/liveEnds.ts";
import { CableMesh, type Play } from "./CableMesh.ts";
import { Cables } from "./Cables.ts";

/** The part of `<id>.cell.json` that drawing needs. */
export interface CellFile {
  state: State;
  origin: Vec3;
  uniforms: LookUniforms;
  liveEnds: (LiveEnd & { state: State })[];
  wires: { id: string; node: string; on: boolean; uniforms: LookUniforms }[];
}

/** An exported cell in a game: its cables in any state, and its wires. Call `update` before each frame. */
export class ExportedCell extends Group {
  readonly cables = new Cables();
  /** By id. */
  readonly wires = new Map<string, CableMesh>();
  /** The ids of the wires that are switched off, and so do not pulse. */
  readonly switchedOff = new Set<string>();
  private readonly file: CellFile;
  private readonly geometries = new Map<string, BufferGeometry>();
  private shown: State;

  /** From the loaded .glb and the parsed .cell.json. */
  static async from(gltf: GLTF, file: CellFile): Promise<ExportedCell> {
    return new ExportedCell(await gltf.parser.getDependencies("node"), file);
  }

  private constructor(nodes: readonly Object3D[], file: CellFile) {
    super();
    this.file = file;
    for (const node of nodes) if (node instanceof Mesh) this.geometries.set(node.name, node.geometry);
    for (const { id, node, on, uniforms } of file.wires) {
      const wire = new CableMesh();
      wire.position.set(...file.origin);
      wire.show(this.geometryOf(node), uniforms);
      this.wires.set(id, wire);
      if (!on) this.switchedOff.add(id);
    }
    this.add(this.cables, ...this.wires.values());
    this.shown = file.state;
    this.state = file.state;
  }

  /** A node with nothing to draw has no mesh. */
  private geometryOf(node: string): BufferGeometry {
    return this.geometries.get(node) ?? new BufferGeometry();
  }

  get state(): State {
    return this.shown;
  }

  set state(state: State) {
    const { origin, uniforms } = this.file;
    const liveEnds = this.file.liveEnds.filter((end) => end.state === state);
    this.shown = state;
    this.cables.show({ geometry: this.geometryOf(`cables_${state}`), origin, uniforms, liveEnds });
  }

  update(play: Play): void {
    this.cables.update(play);
    for (const [id, wire] of this.wires) wire.update(this.switchedOff.has(id) ? { ...play, powered: false } : play);
  }

  override dispose(): void {
    for (const each of [this.cables, ...this.wires.values(), ...this.geometries.values()]) each.dispose();
    super.dispose();
  }
}
