import { z } from "zod";
import { STATES } from "../format/cell.ts";
import { roundPoint } from "../geometry/vector.ts";
import type { CablePlay } from "./CablePlay.ts";

const point = z.tuple([z.number(), z.number(), z.number()]);
const piece = z.object({ role: z.enum(["tail", "stub"]), points: z.array(point).min(2) });
const change = z.object({
  cut: z.object({ state: z.enum(STATES), pieces: z.array(piece).min(1) }).optional(),
  state: z.enum(STATES).optional(),
  unpowered: z.boolean().optional(),
});

/** What a game has changed in a cell, the same in both engines. */
export const savedPlaySchema = z.object({
  version: z.literal(1),
  state: z.enum(STATES),
  cables: z.record(z.string(), change),
  wires: z.record(z.string(), z.boolean()),
});
export type SavedPlay = z.infer<typeof savedPlaySchema>;

/** A cable that is still falling is saved as it will lie. */
export function savedCables({ changes }: CablePlay): SavedPlay["cables"] {
  const saved: SavedPlay["cables"] = {};
  for (const [{ id }, { cut, state, unpowered }] of changes) {
    const pieces = cut?.pieces.map(({ role, points }) => ({
      role: role === "tail" ? role : ("stub" as const),
      points: points.map((at) => roundPoint(at)),
    }));
    saved[id] = {
      ...(cut && pieces && { cut: { state: cut.state, pieces } }),
      ...(state && { state }),
      ...(unpowered && { unpowered }),
    };
  }
  return saved;
}

/** Replaces all changes. A cable that the cell no longer has is passed over, so that a save outlives a patch. */
export function restoreCables(play: CablePlay, saved: SavedPlay["cables"]): void {
  for (const cable of [...play.changes.keys()])
    play.change(cable, { cut: undefined, state: undefined, unpowered: undefined });
  for (const [id, each] of Object.entries(saved)) if (play.has(id)) play.change(play.cable(id), each);
}
