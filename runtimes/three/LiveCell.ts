import type { Intersection, Material, Raycaster } from "three";
import { BufferGeometry, Matrix4, type Object3D, type Ray, Vector3 } from "three";
import { STATES, type State } from "../../shared/format/cell.ts";
import { explain } from "../../shared/format/explain.ts";
import type { Vec3 } from "../../shared/geometry/vector.ts";
import { CablePlay } from "../../shared/live/CablePlay.ts";
import type { LiveCable, LiveCables } from "../../shared/live/cable.ts";
import type { Kit } from "../../shared/live/kit.ts";
import { LiveArt } from "../../shared/live/LiveArt.ts";
import { LiveEndList } from "../../shared/live/LiveEndList.ts";
import { CALM } from "../../shared/live/motion.ts";
import { type CableMeeting, cablesMeeting } from "../../shared/live/queries.ts";
import { restoreCables, type SavedPlay, savedCables, savedPlaySchema } from "../../shared/live/savedPlay.ts";
import { pointsOf } from "../../shared/live/shownPiece.ts";
import { BARE_LOOK } from "../../shared/shader/uniforms.ts";
import type { LiveEnd } from "../../shared/shapes/liveEnds.ts";
import type { Steps } from "../../shared/util/steps.ts";
import type { Play, SpanwrightLiveCell, SparkingEnd } from "./api/api.ts";
import type { CableForm, CableHit, CableLanding, CablePiece, CastRay, SavedCell } from "./api/live.ts";
import { liveBracketSets } from "./art/bracketSets.ts";
import type { ArtState } from "./art/CableArt.ts";
import { disposePiece } from "./art/library.ts";
import { type CellFacts, ExportedCell } from "./ExportedCell.ts";
import { BentCables } from "./live/BentCables.ts";
import { OwnLights } from "./live/OwnLights.ts";

export interface LiveParts {
  facts: Omit<CellFacts, "uniforms">;
  source: LiveCables;
  kits: Kit[];
  wire(node: string): BufferGeometry;
  art?(state: State): ArtState;
}

/** Metres below a cable within which the game's physics is asked for a floor. */
const DEEPEST = 1000;

function checkedState<Given extends State | undefined>(state: Given): Given {
  if (state === undefined || STATES.includes(state)) return state;
  throw new Error(`There is no state "${state}". The states are ${STATES.join(", ")}.`);
}

/** A cell whose cables the game draws, and can change one by one. Its wires, harbour and buildings are a baked cell's. */
export class LiveCell extends ExportedCell implements SpanwrightLiveCell {
  castRay: CastRay | undefined;
  onLanded: ((landing: CableLanding) => void) | undefined;
  private readonly live: LiveParts;
  private readonly strung: CablePlay;
  private readonly bent: BentCables;
  private readonly hung: LiveArt | undefined;
  private readonly ends: LiveEndList;
  private readonly lights = new OwnLights();

  constructor(live: LiveParts) {
    const { facts, source, kits, wire } = live;
    super({ ...facts, uniforms: BARE_LOOK }, { cables: () => new BufferGeometry(), liveEnds: () => [], wire });
    this.live = live;
    this.strung = new CablePlay(source, facts.state);
    this.ends = new LiveEndList(this.strung);
    this.bent = new BentCables(this.strung, kits);
    this.hung = live.art && new LiveArt(this.strung, live.art(facts.state).library, live.art);
    this.nearBrackets.show(liveBracketSets(source), source.origin);
    this.remove(this.cables).add(this.bent, this.lights);
  }

  /** Does the work of its first frame, a cable at a time. */
  *readySteps(): Steps<this> {
    yield 0;
    yield* this.bent.drawSteps();
    yield 1;
    this.lights.update(this.ends.lights, this.play);
    return this;
  }

  override get state(): State {
    return super.state;
  }

  override set state(state: State) {
    super.state = state;
    // The base class sets the first state, before there are any cables.
    if (!this.strung || state === this.strung.state) return;
    this.strung.state = state;
    this.lights.update(this.play.lightBudget ? [] : this.ends.lights, this.play);
  }

  override isLive(): this is SpanwrightLiveCell {
    return true;
  }

  get cableIds(): string[] {
    return this.strung.source.cables.map(({ id }) => id);
  }

  formOf(id: string): CableForm {
    return this.strung.formOf(this.strung.cable(id));
  }

  piecesOf(id: string): CablePiece[] {
    const { strung } = this;
    const placed = this.placed();
    return strung.piecesOf(strung.cable(id)).map((piece) => ({
      role: piece.role,
      points: pointsOf(piece, strung.time).map((point) => new Vector3(...point).applyMatrix4(placed)),
    }));
  }

  pointOn(id: string, along: number): Vector3 {
    return new Vector3(...this.strung.pointOn(this.strung.cable(id), along)).applyMatrix4(this.placed());
  }

  hitByRay(ray: Ray, far = 1000, radius = 0.05): CableHit | undefined {
    const end = ray.origin.clone().addScaledVector(ray.direction.clone().normalize(), Math.min(far, 1e6));
    return this.meetings(ray.origin, end, radius).map((met) => this.hitOf(met, ray.origin))[0];
  }

  /** The triangles exist only on the graphics card, so the cell answers a `Raycaster` for them. */
  override raycast({ ray, near, far }: Raycaster, intersections: Intersection[]): void {
    const hit = this.hitByRay(ray, far);
    if (hit && hit.distance >= near) intersections.push({ distance: hit.distance, point: hit.point, object: this });
  }

  hitBySphere(centre: Vector3, radius: number): CableHit[] {
    return this.meetings(centre, centre, radius).map((met) => this.hitOf(met, centre));
  }

  liveEndsNear(point: Vector3, radius: number): SparkingEnd[] {
    const gap = ({ position }: SparkingEnd): number => position.distanceTo(point);
    return this.liveEnds()
      .filter((end) => gap(end) <= radius)
      .sort((p, q) => gap(p) - gap(q));
  }

  cut(id: string, along = 0.5): boolean {
    const { castRay, strung } = this;
    const placed = this.placed();
    const heightBeneath = ([x, y, z]: Vec3): number | undefined => {
      const [from, to] = [y, y - DEEPEST].map((height) => new Vector3(x, height, z).applyMatrix4(placed));
      const hit = castRay?.(from, to);
      return hit ? this.localPoint(hit)[1] : undefined;
    };
    return strung.cut(strung.cable(id), along, castRay && heightBeneath);
  }

  mend(id: string): void {
    this.strung.change(this.strung.cable(id), { cut: undefined });
  }

  isCut(id: string): boolean {
    return this.strung.isCut(this.strung.cable(id));
  }

  setCableState(id: string, state: State | undefined): void {
    this.strung.change(this.strung.cable(id), { state: checkedState(state) });
  }

  stateOf(id: string): State {
    return this.strung.stateOf(this.strung.cable(id));
  }

  setCablePowered(id: string, powered: boolean): void {
    this.strung.change(this.strung.cable(id), { unpowered: !powered });
  }

  isCablePowered(id: string): boolean {
    return this.strung.isPowered(this.strung.cable(id));
  }

  cutWithin(centre: Vector3, radius: number): string[] {
    return this.hitBySphere(centre, radius).flatMap(({ cable, along }) => (this.cut(cable, along) ? cable : []));
  }

  mendWithin(centre: Vector3, radius: number): string[] {
    const cut = [...this.strung.changes.keys()].filter(this.strung.isCut);
    const asIfWhole = new CablePlay({ ...this.strung.source, cables: cut }, "slack");
    const met = [this.strung, asIfWhole].flatMap((play) => this.meetings(centre, centre, radius, play));
    const near = new Set<LiveCable>(met.map(({ cable }) => cable));
    const ids = cut.flatMap((cable) => (near.has(cable) ? cable.id : []));
    for (const id of ids) this.mend(id);
    return ids;
  }

  setStateWithin(centre: Vector3, radius: number, state: State | undefined): string[] {
    checkedState(state);
    return this.eachWithin(centre, radius, (id) => this.setCableState(id, state));
  }

  setPoweredWithin(centre: Vector3, radius: number, powered: boolean): string[] {
    return this.eachWithin(centre, radius, (id) => this.setCablePowered(id, powered));
  }

  blast(centre: Vector3, radius: number, strength = 1): void {
    this.strung.blast(this.localPoint(centre), this.localLength(radius), this.localLength(strength));
  }

  save(): SavedCell {
    const wires = Object.fromEntries(this.wireIds.map((id) => [id, this.isWireOn(id)]));
    return { version: 1, state: this.state, cables: savedCables(this.strung), wires } satisfies SavedPlay;
  }

  restore(saved: SavedCell): void {
    const { data, error } = savedPlaySchema.safeParse(saved, { reportInput: true });
    if (!data) {
      const { path, message } = explain(error.issues[0]);
      throw new Error(`This is not what a cell saved: ${[path.join("."), message].filter(Boolean).join(": ")}`);
    }
    this.state = data.state;
    for (const id of this.wireIds) if (Object.hasOwn(data.wires, id)) this.setWireOn(id, data.wires[id]);
    restoreCables(this.strung, data.cables);
  }

  override update(play: Play): void {
    const { strung } = this;
    const { wind } = play;
    const landed = strung.advance(play.time);
    strung.wind = CALM;
    if (wind?.strength && wind.direction.lengthSq() > 0) {
      const way = wind.direction.clone().transformDirection(this.placed().invert());
      strung.wind = { push: way.multiplyScalar(this.localLength(wind.strength)).toArray(), gusts: wind.gusts ?? 0.5 };
    }
    super.update(play);
    this.bent.update(play);
    this.art.blow(strung.wind, strung.blasts);
    this.lights.update(play.lightBudget ? [] : this.ends.lights, play);
    for (const cable of landed) {
      // A listener may have mended it.
      if (!strung.isCut(cable)) continue;
      const { points } = this.piecesOf(cable.id)[0];
      this.onLanded?.({ cable: cable.id, position: points[points.length - 1] });
    }
  }

  override clone(recursive = true): this {
    const copy = new LiveCell(this.live).copy(this, recursive);
    copy.restore(this.save());
    copy.castRay = this.castRay;
    return copy as this;
  }

  /** The renderer calls this before it draws, so a change shows even if the game does not update the cell again. */
  override updateMatrixWorld(force?: boolean): void {
    const hung = this.hung?.changed();
    if (hung && this.live.art) this.art.show({ ...this.live.art(this.state), ...hung });
    super.updateMatrixWorld(force);
  }

  override dispose(): void {
    this.live.art?.(this.state).library.forEach(disposePiece);
    this.bent.dispose();
    super.dispose();
  }

  protected override materialsOf(style: string): Material[] {
    return this.bent.materialsOf(style);
  }

  protected override get sparking(): readonly LiveEnd[] {
    return this.ends.ends;
  }

  protected override get ownParts(): Object3D[] {
    return [...super.ownParts, this.bent, this.lights];
  }

  /** From the cables' own coordinates, which are measured from the origin, to the world's. */
  private placed(): Matrix4 {
    this.updateWorldMatrix(true, false);
    return new Matrix4().makeTranslation(...this.strung.source.origin).premultiply(this.matrixWorld);
  }

  private localPoint(point: Vector3): Vec3 {
    return point.clone().applyMatrix4(this.placed().invert()).toArray();
  }

  private localLength(metres: number): number {
    return metres / this.placed().getMaxScaleOnAxis();
  }

  private meetings(from: Vector3, to: Vector3, radius: number, play = this.strung): CableMeeting[] {
    const [start, end] = [this.localPoint(from), this.localPoint(to)];
    const run: Vec3 = [end[0] - start[0], end[1] - start[1], end[2] - start[2]];
    return cablesMeeting(play, start, run, this.localLength(radius));
  }

  private hitOf({ cable, along, at }: CableMeeting, from: Vector3): CableHit {
    const point = new Vector3(...at).applyMatrix4(this.placed());
    return { cable: cable.id, along, point, distance: point.distanceTo(from) };
  }

  private eachWithin(centre: Vector3, radius: number, change: (id: string) => void): string[] {
    const ids = this.meetings(centre, centre, radius).map(({ cable }) => cable.id);
    ids.forEach(change);
    return ids;
  }
}
