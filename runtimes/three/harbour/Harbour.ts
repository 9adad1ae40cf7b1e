import { Group, type Object3D } from "three";
import { sameValue } from "../../../shared/format/patchText.ts";
import { carried, type HarbourData, NO_HARBOUR, type Prop, poseAt } from "../../../shared/harbour/data.ts";
import { withoutKept } from "../../../shared/harbour/dent.ts";
import type { HarbourInput, HarbourView } from "../../../shared/harbour/inputs.ts";
import { seaAt, seaHeight } from "../../../shared/harbour/sea.ts";
import { indexBoxes, type Site, type SiteBox } from "../../../shared/harbour/site.ts";
import { FLAT_GROUND } from "../../../shared/layout/ground.ts";
import { findById } from "../../../shared/util/ids.ts";
import type { Play } from "../drawing/CableMesh.ts";
import { MooringMesh } from "./MooringMesh.ts";
import { PropObject } from "./PropObject.ts";
import { SeaMesh } from "./SeaMesh.ts";
import { Timeline } from "./Timeline.ts";
import { BallObject, WinchObject } from "./WinchObject.ts";

/** What the simulation depends on, besides the boxes. A new name, colour or depth of dent leaves it running. */
const physicsOf = ({ seas, floaters, winches, dentables }: HarbourData, { origin, ground }: Site): unknown => [
  seas.map((sea) => ({ ...sea, name: undefined, color: undefined, transparency: undefined })),
  floaters,
  winches.map((winch) => ({ ...winch, name: undefined })),
  dentables.map(({ id }) => id),
  origin,
  ground.terrain,
];

const poseOf = ({ id, at, size, yaw }: SiteBox): unknown => [id, at, size, yaw];

const haveSameBoxes = ({ boxes: a }: Site, { boxes: b }: Site): boolean =>
  a === b ||
  (a.items.length === b.items.length &&
    a.items.every((box, i) => box === b.items[i] || sameValue(poseOf(box), poseOf(b.items[i]))));

/** A cell's seas, floaters, moorings, winches and dents. Call `update` before each frame. */
export class Harbour extends Group {
  readonly seas = new Map<string, SeaMesh>();
  readonly props = new Map<string, PropObject>();
  readonly moorings = new Map<string, MooringMesh>();
  readonly winches = new Map<string, WinchObject>();
  /** As of the last `update`. */
  view: HarbourView = { winches: [], balls: [], hits: new Map() };
  /** Called when Rapier has loaded, for those who draw only on demand. */
  onReady: () => void = () => {};
  private readonly balls = new Map<string, BallObject>();
  private data = NO_HARBOUR;
  private site: Site = { origin: [0, 0, 0], ground: FLAT_GROUND, boxes: indexBoxes([]) };
  private timeline = new Timeline(this.data, this.site);
  private placed: Prop[] = [];
  private physics: unknown;
  private time = 0;
  private hasBegun = false;

  /** `still` are props to draw that neither float nor dent, such as a boat on dry land. */
  show(data: HarbourData, site: Site, still: Prop[] = []): void {
    const hasNewObstacles = data.winches.length + data.dentables.length > 0 && !haveSameBoxes(this.site, site);
    [this.data, this.site] = [data, site];
    this.placed = [...new Map([...still, ...data.dentables, ...data.floaters].map((prop) => [prop.id, prop])).values()];
    this.keep(this.seas, data.seas, (sea) => new SeaMesh(sea));
    this.keep(this.props, this.placed, () => new PropObject());
    this.keep(this.moorings, data.moorings, () => new MooringMesh());
    this.keep(this.winches, data.winches, () => new WinchObject());
    for (const sea of data.seas) this.seas.get(sea.id)?.show(sea);
    const physics = physicsOf(data, site);
    if (hasNewObstacles || !sameValue(physics, this.physics)) this.restart(this.time);
    this.physics = physics;
  }

  /** Forgets every input, ball and dent of play. Loads hang still until `time`. */
  restart(time = 0): void {
    this.timeline.dispose();
    this.timeline = new Timeline(this.data, this.site, time);
    this.timeline.onReady = () => this.onReady();
  }

  /** Settles once the physics that play has asked for is loaded. */
  get ready(): Promise<unknown> {
    return this.timeline.ready;
  }

  /** It takes effect at `time`, by default that of the last `update`. */
  send(input: HarbourInput, time = this.time): void {
    this.hasBegun = true;
    this.timeline.send(input, time);
  }

  /** Undefined where there is no sea. */
  heightAt(x: number, z: number, time = this.time): number | undefined {
    const sea = seaAt(this.data.seas, x, z);
    return sea && seaHeight(sea, x, z, time);
  }

  update(play: Play): void {
    const { data } = this;
    const { time } = play;
    // A cell that is loaded an hour into a game does not simulate that hour.
    if (!this.hasBegun) this.restart(time);
    [this.time, this.hasBegun] = [time, true];
    const view = this.timeline.viewAt(time);
    const fresh = [...view.hits].map(
      ([id, hits]) => [id, withoutKept(hits, findById(data.dentables, id)?.hits ?? [])] as const,
    );
    this.view = { ...view, hits: new Map(fresh) };
    for (const sea of this.seas.values()) sea.update(time);
    for (const prop of this.placed) this.updateProp(prop);
    for (const wire of data.moorings) {
      const anchors = wire.points.map((point, i) => carried(data, wire.floaters[i], point, time));
      this.moorings.get(wire.id)?.hang(wire, anchors);
      this.moorings.get(wire.id)?.update(play);
    }
    for (const [i, view] of this.view.winches.entries())
      this.winches.get(view.id)?.show(view, data.winches[i].ropeRadius);
    const balls = this.view.balls.map((ball, i) => ({ ...ball, id: String(i) }));
    this.keep(this.balls, balls, () => new BallObject());
    for (const ball of balls) this.balls.get(ball.id)?.show(ball);
  }

  override dispose(): void {
    this.show(NO_HARBOUR, this.site);
    this.hasBegun = false;
    this.timeline.dispose();
  }

  private updateProp(prop: Prop): void {
    const object = this.props.get(prop.id);
    const dentable = findById(this.data.dentables, prop.id);
    const hits = [...((!object?.baked && dentable?.hits) || []), ...(this.view.hits.get(prop.id) ?? [])];
    object?.place(poseAt(this.data, prop, this.time), prop.scale);
    object?.dent(dentable && { radius: dentable.radius, maxDeformDelta: dentable.maxDeformDelta, hits }, prop.scale);
  }

  /** Keeps one child for each item, so that an edit does not make shaders and meshes again. */
  private keep<Item extends { id: string }, Child extends Object3D>(
    children: Map<string, Child>,
    items: readonly Item[],
    make: (item: Item) => Child,
  ): void {
    const wanted = new Set(items.map(({ id }) => id));
    for (const [id, child] of children) {
      if (wanted.has(id)) continue;
      child.removeFromParent().dispose();
      children.delete(id);
    }
    for (const item of items.filter(({ id }) => !children.has(id))) {
      const child = make(item);
      children.set(item.id, child);
      this.add(child);
    }
  }
}
