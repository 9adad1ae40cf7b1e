import type { WirePoint } from "../../format/cell.ts";
import { LIMITS } from "../../format/limits.ts";
import { distance } from "../../geometry/vector.ts";
import { buildingsById, fixingsById, type Layout } from "../../layout/layout.ts";
import { wiresAreOverLimit } from "../../pipeline/site.ts";
import { COINCIDENT } from "../../shapes/wire.ts";
import { didYouMean } from "../../util/nearest.ts";
import type { CellRule, Remark } from "./rule.ts";

export const noSuchFixing = (id: string, layout: Layout): string =>
  `there is no fixing "${id}"${didYouMean(id, fixingsById(layout).keys())}`;

export function whyMissing(point: Exclude<WirePoint, unknown[]>, layout: Layout): string {
  if ("fixing" in point) return noSuchFixing(point.fixing, layout);
  return `there is no building "${point.building}"${didYouMean(point.building, buildingsById(layout).keys())}`;
}

export const wireRule: CellRule = ({ cell, layout, wires }) => {
  if (wiresAreOverLimit(cell.wires)) {
    const message = `together the wires are over the limit of ${LIMITS.wireTriangles} triangles a cell`;
    return [{ severity: "error", rule: "limit", path: ["wires"], message }];
  }
  return wires.flatMap(({ wire, anchors, standIns }) =>
    wire.points.flatMap((point, index): Remark[] => {
      const [here, previous] = [anchors[index], anchors[index - 1]];
      const path = ["wires", { id: wire.id }, "points", index];
      if (!here && !Array.isArray(point)) {
        const { at, point: standIn } = standIns?.[index] ?? {};
        return [{ severity: "error", rule: "looseWire", path, message: whyMissing(point, layout), at, standIn }];
      }
      if (!here || !previous || distance(here, previous) > COINCIDENT) return [];
      const message = `the wire "${wire.id}" has both ends of a stretch at one point`;
      return [{ severity: "error", rule: "coincidentWire", path, message }];
    }),
  );
};
