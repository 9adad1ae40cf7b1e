import type { CableChoice, State, Zone } from "../format/cell.ts";
import type { PoleLine } from "../format/dressing.ts";
import type { Style } from "../format/style.ts";
import type { Catenary } from "../geometry/catenary.ts";
import { combine } from "../geometry/hash.ts";
import type { Vec3 } from "../geometry/vector.ts";
import type { Box, Fixing } from "../layout/placeBuilding.ts";
import { compareText, displayName } from "../util/ids.ts";

export type CableKind = "span" | "drop" | "line" | "run" | "stay";

/** Why a cable cannot hang. `at` is where it goes wrong. */
export type Fault =
  | { reason: "tooLong"; at: Vec3; length: number; longest: number }
  | { reason: "tooSteep"; at: Vec3 }
  | { reason: "tooLow"; at: Vec3; height: number; needed: number }
  | { reason: "indoors"; at: Vec3 }
  | { reason: "noFloor"; at: Vec3 }
  | { reason: "keptClear"; at: Vec3; zone: Zone }
  | { reason: "blocked"; at: Vec3; box: Box; curve: Catenary };

export type Form = "whole" | "parted" | "lying";

export interface Piece {
  role: "hang" | "tail" | "stub" | "lie" | "hug";
  /** A `hang` runs from `from` to `to`; a tail and a stub start at their fixings. */
  readonly points: Vec3[];
}

/** How the cable that an end is tied to moves there. */
export interface Tie {
  phase: number;
  /** Metres. */
  sway: number;
  jerk: number;
}

/** A cable in one state, before any styling. */
export interface Lie {
  form: Form;
  /** The curve that it has, or would have if it hung whole. */
  curve: Catenary;
  pieces: Piece[];
  /** At `from` and at `to`. */
  ties?: [Tie | undefined, Tie | undefined];
}

export interface Cable {
  id: string;
  kind: CableKind;
  /** The end whose id sorts first, or that comes first in its run. */
  from: Fixing;
  to: Fixing;
  /** The hash from which all of the cable's random rolls are derived. */
  hash: number;
  /** The least `mess` at which the pick strings it. */
  threshold: number;
  /** Set on a pinned cable. */
  choice?: CableChoice;
  /** Set by a zone: it is always in this state. */
  state?: State;
  /** Set on a dropped cable, and on a pinned one that fails a check. */
  fault?: Fault;
  /** Set where it is not the cell's. */
  style?: Style;
  /** Set on a pole line's cables. Those of one span take their sag from one `hash`, and so hang side by side. */
  line?: Pick<PoleLine, "id" | "style" | "sag"> & { hash: number };
  /** A run is tied to this automatic cable, so no `mess` takes it away. */
  isTied?: boolean;
  /** The id of the run that it is a stretch of. */
  run?: string;
  fate?: CableChoice["fate"];
  /** In place of the states' bands. */
  sags?: Record<State, number>;
  /** Set where its ends and its sag do not say how it lies: it hugs, drapes or is tied. */
  lies?: Record<State, Lie>;
  /** At `from` and at `to`: the id of the cable that it is tied to, and the share along that. */
  knots?: ({ host: string; along: number } | undefined)[];
  /** In place of its own, so that it sways with the cable that it is tied to. */
  look?: number;
}

/** The index of the random roll that decides each property of a cable. These numbers are part of the file format. */
export const ROLL = { threshold: 0, sag: 1, damage: 2, tailEnd: 3, stub: 4, tail: 5, snake: 6, look: 16 } as const;

/** The source of a cable's rolls for its looks. Its high half is its phase. */
export const lookOf = (cable: Cable): number => cable.look ?? combine(cable.hash, ROLL.look);

/** Nothing further than this many metres from a cable bears on its checks, its shapes or its mesh. */
export const CABLE_REACH = 4;

/** An id starts with the hash, so this is the order of the ids. */
export const byId = (p: Cable, q: Cable): number => p.hash - q.hash || compareText(p.id, q.id);

const DIGITS = Uint8Array.from("0123456789abcdef", (digit) => digit.charCodeAt(0));
const codes = new Array<number>(16).fill(0);

/** The string is built in one call. V8 keeps the parts of a concatenated string, which takes over twice the memory. */
export function hex(high: number, low: number): string {
  for (let i = 0; i < 8; i++) {
    codes[i] = DIGITS[(high >>> (28 - 4 * i)) & 15];
    codes[8 + i] = DIGITS[(low >>> (28 - 4 * i)) & 15];
  }
  return String.fromCharCode(...codes);
}

/** Compares two fixings by building id, then by `part/fixing`. */
export function comesFirst(p: Fixing, q: Fixing): boolean {
  return p.owner === q.owner ? p.local.id < q.local.id : p.owner.id < q.owner.id;
}

export function kindBetween(p: Fixing, q: Fixing): "span" | "drop" | "line" {
  const poles = Number(p.owner.kind === "pole") + Number(q.owner.kind === "pole");
  return poles === 2 ? "line" : poles === 1 ? "drop" : "span";
}

/** The same cable whichever end is given first. */
export function makeCable(p: Fixing, q: Fixing, seed: number): Cable {
  const from = comesFirst(p, q) ? p : q;
  const to = from === p ? q : p;
  const hash = combine(combine(seed, from.hash), to.hash);
  // 32 bits alone would clash within a large cell.
  const id = hex(hash, combine(combine(~seed, to.hash), from.hash));
  return {
    id,
    kind: kindBetween(p, q),
    from,
    to,
    hash,
    threshold: 0,
    choice: undefined,
    state: undefined,
    fault: undefined,
  };
}

export function describeFault(fault: Fault): string {
  switch (fault.reason) {
    case "tooLong":
      return `its ends are ${fault.length.toFixed(1)} m apart, over the limit of ${fault.longest} m`;
    case "tooSteep":
      return "its ends are under 0.5 m apart in plan";
    case "tooLow":
      return `it hangs ${fault.height.toFixed(2)} m above the ground, where it needs ${fault.needed} m`;
    case "indoors":
      return "it has a roof over most of its length";
    case "noFloor":
      return "there is nothing beneath it";
    case "keptClear":
      return `it crosses the zone "${displayName(fault.zone)}", which is kept clear`;
    case "blocked":
      return `it passes through ${fault.box.id}`;
  }
}
