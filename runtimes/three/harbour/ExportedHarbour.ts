import type { Object3D, Vector3 } from "three";
import type { Terrain } from "../../../shared/format/terrain.ts";
import type { Vec3 } from "../../../shared/geometry/vector.ts";
import type { HarbourData } from "../../../shared/harbour/data.ts";
import { type ExportedBox, indexBoxes } from "../../../shared/harbour/site.ts";
import { groundOf } from "../../../shared/layout/ground.ts";
import type { SpanwrightHarbour } from "../api/api.ts";
import { Harbour } from "./Harbour.ts";

/** The part of `<id>.cell.json` that the harbour needs. */
export interface HarbourFile extends Partial<HarbourData> {
  origin: Vec3;
  boxes?: ExportedBox[];
  ground?: Terrain;
}

function lookUp<Value>(values: ReadonlyMap<string, Value>, noun: string, id: string): Value {
  const value = values.get(id);
  if (!value) throw new Error(`The cell has no ${noun} "${id}". It has [${[...values.keys()].join(", ")}].`);
  return value;
}

/** The harbour of an exported cell, as a game sees it. */
export class ExportedHarbour extends Harbour implements SpanwrightHarbour {
  private readonly file: HarbourFile;

  constructor(file: HarbourFile) {
    super();
    this.file = file;
    const { seas = [], floaters = [], winches = [], dentables = [], moorings = [], origin, boxes = [] } = file;
    const site = { origin, ground: groundOf(file.ground), boxes: indexBoxes(boxes) };
    // Any exported wire can pulse: its switch decides whether it does.
    const switchable = moorings.map((wire) => ({ ...wire, pulse: true }));
    this.show({ seas, floaters, winches, dentables, moorings: switchable }, site);
  }

  /** Takes the boats and the dentable props from the .glb's nodes, by name. */
  dress(nodes: ReadonlyMap<string, Object3D>): void {
    for (const { id, node = "" } of [...(this.file.floaters ?? []), ...(this.file.dentables ?? [])]) {
      // A copy, so that a clone of the cell can start from the undented one.
      const look = nodes.get(node)?.clone();
      look?.matrix.identity().decompose(look.position, look.quaternion, look.scale);
      this.props.get(id)?.wear(look, true);
    }
  }

  get winchIds(): string[] {
    return [...this.winches.keys()];
  }

  loadOf(winch: string): Object3D {
    return lookUp(this.winches, "winch", winch).load;
  }

  propOf(building: string): Object3D {
    return lookUp(this.props, "floating or dentable building", building);
  }

  runWinch(winch: string, run: -1 | 0 | 1): void {
    this.loadOf(winch);
    this.send({ kind: "run", winch, run });
  }

  pushLoad(winch: string, velocity: Vector3): void {
    this.loadOf(winch);
    this.send({ kind: "push", winch, velocity: velocity.toArray() });
  }

  throwBall(at: Vector3, velocity: Vector3, mass = 30, radius = 0.3): void {
    if (!(mass > 0 && radius > 0))
      throw new Error(`A ball needs a mass and a radius above 0, not ${mass} and ${radius}.`);
    this.send({ kind: "ball", at: at.toArray(), velocity: velocity.toArray(), mass, radius });
  }

  mend(building: string): void {
    this.propOf(building);
    this.send({ kind: "mend", building });
  }
}
