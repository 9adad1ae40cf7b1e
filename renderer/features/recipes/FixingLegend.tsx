import { Circle, Diamond, Square } from "lucide-react";
import type { ReactNode } from "react";
import { FIXING_KINDS } from "../../../shared/format/recipe.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import { count } from "../../../shared/util/count.ts";
import { spelledOut } from "../../ui/words.ts";
import { FIXING_LOOKS } from "../../viewport/looks.ts";
import css from "./recipes.module.css";

const ICONS = { wallTop: Circle, service: Square, insulator: Diamond };

/** How many fixings there are of each kind, beside the kind's marker. */
export function FixingLegend({ fixings }: { fixings: readonly Fixing[] }): ReactNode {
  return (
    <ul className={css.legend} aria-label="Fixings by kind">
      {FIXING_KINDS.map((kind) => {
        const Icon = ICONS[kind];
        return (
          <li key={kind}>
            <Icon size={10} stroke="none" fill={FIXING_LOOKS[kind].color} />
            {count(fixings.filter((fixing) => fixing.kind === kind).length, spelledOut(kind).toLowerCase())}
          </li>
        );
      })}
    </ul>
  );
}
