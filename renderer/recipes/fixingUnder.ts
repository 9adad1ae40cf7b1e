import type { Layout } from "../../shared/level/layout.ts";
import { buriedIn } from "../../shared/level/partSolids.ts";
import type { Fixing } from "../../shared/level/placeBuilding.ts";
import { useView } from "../state/view.ts";
import { pickFixing, pickPoint } from "../tools/picking.ts";
import type { PointerInput } from "../tools/tool.ts";

/** A buried fixing's marker shows through walls, so it is picked through them too. */
export function fixingUnder(input: PointerInput, layout: Layout): Fixing | undefined {
  if (!useView.getState().showFixings) return undefined;
  const ifBuried = ({ at, owner, local }: Fixing) => buriedIn(owner.resolved, local) && at;
  return pickFixing(input, layout) ?? pickPoint(layout.fixings, ifBuried, input);
}
