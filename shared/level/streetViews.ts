import { length2 } from "../geometry/vector.ts";
import type { Layout } from "./layout.ts";
import type { StreetLeg } from "./streets.ts";

const lengthOf = ({ a, b }: StreetLeg): number => length2(b[0] - a[0], b[1] - a[1]);

export function longestLeg({ streets }: Layout): StreetLeg | undefined {
  return streets.items.toSorted((p, q) => lengthOf(q) - lengthOf(p))[0];
}
