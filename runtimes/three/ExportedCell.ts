import { BufferGeometry, Group, type Material, Mesh, type Object3D, Texture, Vector3 } from "three";
import type { GLTF } from "three/addons/loaders/GLTFLoader.js";
import type { ArtFile } from "../../shared/art/artFile.ts";
import type { NearBracketsEntry } from "../../shared/export/nearBrackets.ts";
import { STATES, type State } from "../../shared/format/cell.ts";
import type { GlowLight } from "../../shared/mesh/glows.ts";
import { isBurst, stepAt } from "../../shared/shader/sparks.ts";
import type { LookUniforms } from "../../shared/shader/uniforms.ts";
import type { LiveEnd } from "../../shared/shapes/liveEnds.ts";
import type { Play, SpanwrightCell, SpanwrightLiveCell, SparkingEnd } from "./api/api.ts";
import { bakedBracketSets } from "./art/bracketSets.ts";
import { type ArtState, CableArt } from "./art/CableArt.ts";
import { exportedArt } from "./art/exportedArt.ts";
import { disposePiece } from "./art/library.ts";
import { NearBrackets } from "./art/NearBrackets.ts";
import { CableMesh } from "./drawing/CableMesh.ts";
import { Cables } from "./drawing/Cables.ts";
import { GlowLights } from "./drawing/GlowLights.ts";
import { budgetIn } from "./drawing/SharedLights.ts";
import { ExportedHarbour, type HarbourFile } from "./harbour/ExportedHarbour.ts";

export interface CellFacts extends HarbourFile {
  state: State;
  uniforms: LookUniforms;
  otherStyles?: { id: string; uniforms: LookUniforms; nodes: Record<State, string> }[];
  /** A function, if they are not yet worked out. */
  glows?: GlowLight[] | (() => GlowLight[] | undefined);
  nearBrackets?: NearBracketsEntry[];
  wires: { id: string; node: string; on: boolean; uniforms: LookUniforms }[];
}

/** The part of `<id>.cell.json` that drawing needs. */
export interface CellFile extends CellFacts {
  liveEnds: (LiveEnd & { state: State })[];
  art?: ArtFile;
}

/** Data that is not worked out until it is first drawn. */
export interface CellParts {
  cables(state: State): BufferGeometry;
  /** The mesh of a wire, or of one of the other styles in one state. */
  wire(node: string): BufferGeometry;
  liveEnds(state: State): LiveEnd[];
  art?(state: State): ArtState;
}

const SCENERY = ["buildings", "terrain"];

export async function nodesOf(gltf: GLTF): Promise<Map<string, Object3D>> {
  const nodes: Object3D[] = await gltf.parser.getDependencies("node");
  return new Map(nodes.map((node) => [node.name, node]));
}

/** A node with nothing to draw has no mesh. */
export const geometryIn = (nodes: ReadonlyMap<string, Object3D>, name: string): BufferGeometry =>
  (nodes.get(name) as Mesh | undefined)?.geometry ?? new BufferGeometry();

function disposeMesh(node: Object3D): void {
  if (!(node instanceof Mesh)) return;
  node.geometry.dispose();
  for (const material of [node.material].flat() as Material[]) {
    for (const value of Object.values(material)) if (value instanceof Texture) value.dispose();
    material.dispose();
  }
}

/** A cell in a game: its cables in any state, its wires, and its buildings if they were exported. */
export class ExportedCell extends Group implements SpanwrightCell {
  readonly cables = new Cables();
  readonly art = new CableArt((style) => this.materialsOf(style));
  protected readonly nearBrackets = new NearBrackets();
  /** By the id of the style: the cables that do not have the cell's. */
  readonly otherStyles = new Map<string, CableMesh>();
  private readonly glowLights = new GlowLights(() => {
    const { glows } = this.facts;
    return (typeof glows === "function" ? glows() : glows) ?? [];
  });
  /** By id. */
  readonly wires = new Map<string, CableMesh>();
  /** The ids of the wires that are switched off, and so do not pulse. */
  readonly switchedOff = new Set<string>();
  readonly harbour: ExportedHarbour;
  protected readonly facts: CellFacts;
  protected readonly parts: CellParts;
  private readonly geometries: Map<string, BufferGeometry>;
  /** The .glb's nodes by name, as they were loaded. */
  private nodes: ReadonlyMap<string, Object3D> = new Map();
  private scenery: Object3D[] = [];
  private shown!: State;
  protected play: Play = { time: 0 };

  /** From the loaded .glb and the parsed .cell.json. */
  static async from(gltf: GLTF, file: CellFile): Promise<ExportedCell> {
    const byName = await nodesOf(gltf);
    const geometryOf = (name: string): BufferGeometry => geometryIn(byName, name);
    const cell = new ExportedCell(file, {
      cables: (state) => geometryOf(`cables_${state}`),
      wire: geometryOf,
      liveEnds: (state) => file.liveEnds.filter((end) => end.state === state),
      art: file.art && exportedArt(file.art, byName, file.origin),
    });
    cell.dress(byName);
    return cell;
  }

  constructor(facts: CellFacts, parts: CellParts, geometries = new Map<string, BufferGeometry>()) {
    super();
    this.geometries = geometries;
    this.facts = facts;
    this.parts = parts;
    this.harbour = new ExportedHarbour(facts);
    for (const { id, node, on, uniforms } of facts.wires) {
      // The harbour shapes a mooring, but it is switched on and off like any other wire.
      const wire = this.harbour.moorings.get(id) ?? new CableMesh();
      wire.position.set(...facts.origin);
      wire.show(parts.wire(node), uniforms);
      this.wires.set(id, wire);
      if (!on) this.switchedOff.add(id);
    }
    for (const { id } of facts.otherStyles ?? []) this.otherStyles.set(id, new CableMesh());
    for (const mesh of this.otherStyles.values()) this.cables.add(mesh);
    this.nearBrackets.show(bakedBracketSets(facts.nearBrackets), facts.origin);
    this.add(this.cables, this.glowLights, this.art, this.nearBrackets, this.harbour, ...this.wires.values());
    this.state = facts.state;
  }

  get state(): State {
    return this.shown;
  }

  set state(state: State) {
    if (!STATES.includes(state)) throw new Error(`There is no state "${state}". The states are ${STATES.join(", ")}.`);
    if (state === this.shown) return;
    const { origin, uniforms } = this.facts;
    const geometry = this.geometries.get(state) ?? this.parts.cables(state);
    this.geometries.set(state, geometry);
    this.shown = state;
    this.cables.show({ geometry, origin, uniforms, liveEnds: this.parts.liveEnds(state) });
    for (const { id, nodes, uniforms: look } of this.facts.otherStyles ?? []) {
      const own = this.geometries.get(nodes[state]) ?? this.parts.wire(nodes[state]);
      this.geometries.set(nodes[state], own);
      this.otherStyles.get(id)?.show(own, look);
    }
    if (this.parts.art) this.art.show(this.parts.art(state));
  }

  isLive(): this is SpanwrightLiveCell {
    return false;
  }

  get wireIds(): string[] {
    return [...this.wires.keys()];
  }

  isWireOn(id: string): boolean {
    if (!this.wires.has(id))
      throw new Error(`The cell has no wire "${id}". Its wires are [${this.wireIds.join(", ")}].`);
    return !this.switchedOff.has(id);
  }

  setWireOn(id: string, on: boolean): void {
    if (on !== this.isWireOn(id)) this.switchedOff[on ? "delete" : "add"](id);
  }

  liveEnds(): SparkingEnd[] {
    const { time, powered = true, reducedFlashing = false } = this.play;
    const budget = budgetIn(this.play);
    return (powered ? this.sparking : []).map(({ cable, at, light, phase }) => ({
      cable,
      position: this.localToWorld(new Vector3(...at)),
      light: budget ? budget.shinesOn(this, cable) : light,
      burst: !reducedFlashing && isBurst(phase, stepAt(time)),
    }));
  }

  update(play: Play): void {
    this.play = play;
    this.cables.update(play);
    this.art.update(play);
    this.nearBrackets.update(play);
    budgetIn(play)?.offer(this, this.sparking, this.glowLights, play);
    for (const mesh of this.otherStyles.values()) mesh.update(play);
    this.glowLights.show(this.state, play);
    this.harbour.update(play);
    for (const [id, wire] of this.wires) wire.update(this.switchedOff.has(id) ? { ...play, powered: false } : play);
  }

  override clone(recursive = true): this {
    return new ExportedCell(this.facts, this.parts, this.geometries).copy(this, recursive) as this;
  }

  /** The cell's own parts are made again, since they are more than three can copy. What a game has added is cloned. */
  override copy(source: this, recursive = true): this {
    super.copy(source, false);
    this.remove(...this.scenery);
    this.dress(
      source.nodes,
      source.scenery.map((node) => node.clone()),
    );
    this.state = source.state;
    for (const id of this.wireIds) this.setWireOn(id, !source.switchedOff.has(id));
    this.play = source.play;
    for (const each of [this.cables, this.art, ...this.otherStyles.values()]) each.update(source.play);
    const own = new Set(source.ownParts);
    for (const child of recursive ? source.children : []) if (!own.has(child)) this.add(child.clone());
    return this;
  }

  override dispose(): void {
    for (const wire of this.wires.values()) wire.geometry.dispose();
    for (const mesh of this.otherStyles.values()) mesh.dispose();
    for (const each of [this.cables, this.art, ...this.wires.values(), ...this.geometries.values()]) each.dispose();
    const looks = [...this.harbour.props.values()].flatMap(({ children }) => children);
    this.harbour.dispose();
    this.nearBrackets.dispose();
    this.parts.art?.(this.shown).library.forEach(disposePiece);
    for (const each of [...this.scenery, ...looks]) each.traverse(disposeMesh);
    super.dispose();
  }

  dress(nodes: ReadonlyMap<string, Object3D>, scenery = SCENERY.flatMap((name) => nodes.get(name) ?? [])): void {
    [this.nodes, this.scenery] = [nodes, scenery];
    this.harbour.dress(nodes);
    for (const node of scenery) this.add(node);
  }

  protected materialsOf(style: string): Material[] {
    return [(this.otherStyles.get(style) ?? this.cables.mesh).material];
  }

  protected get sparking(): readonly LiveEnd[] {
    return this.cables.liveEnds;
  }

  /** The children that the game did not add. */
  protected get ownParts(): Object3D[] {
    return [
      this.cables,
      this.glowLights,
      this.art,
      this.nearBrackets,
      this.harbour,
      ...this.wires.values(),
      ...this.scenery,
    ];
  }
}
