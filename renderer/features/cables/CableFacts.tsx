import type { ReactNode } from "react";
import { STATES } from "../../../shared/format/cell.ts";
import { curveLength } from "../../../shared/geometry/catenary.ts";
import { leastClearance } from "../../../shared/layout/clearance.ts";
import type { Layout } from "../../../shared/layout/layout.ts";
import { buildingNames, fixingName } from "../../../shared/layout/names.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Cable } from "../../../shared/stringing/cable.ts";
import { curveIn, formIn } from "../../../shared/stringing/states.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { select, useView } from "../../editor/state/view.ts";
import { Row } from "../../ui/Section.tsx";
import { capitalised, metres } from "../../ui/words.ts";
import css from "./CableFacts.module.css";

function End({ label, fixing, layout }: { label: string; fixing: Fixing; layout: Layout }): ReactNode {
  const owner = buildingNames(layout).get(fixing.owner.id) ?? displayName(fixing.owner.source);
  return (
    <Row label={label}>
      <button
        type="button"
        className={css.end}
        title={fixing.id}
        onClick={() => select({ kind: "fixing", id: fixing.id })}
      >
        {owner} · {fixingName(fixing.owner, fixing.local.id)}
      </button>
    </Row>
  );
}

/** A cable's ends, and its figures and fate in each state. */
export function CableFacts({ cable, built: { style, layout } }: { cable: Cable; built: BuiltCell }): ReactNode {
  const shown = useView((view) => view.state);
  return (
    <>
      <End label="From" fixing={cable.from} layout={layout} />
      <End label="To" fixing={cable.to} layout={layout} />
      <table className={css.states} aria-label="The cable in each state">
        <thead>
          <tr>
            {["State", "Fate", "Sag", "Length", "Lowest"].map((heading) => (
              <th key={heading}>{heading}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {STATES.map((state) => {
            const [curve, form] = [curveIn(cable, state, style.sagScale), formIn(cable, state)];
            const figures = {
              sag: `${(curve.sag * 100).toFixed(1)}%`,
              length: metres(curveLength(curve)),
              lowest: metres(leastClearance(curve, layout.ground).height),
            };
            return (
              <tr key={state} aria-current={state === shown}>
                <th>{capitalised(state)}</th>
                <td>{form}</td>
                {Object.entries(figures).map(([key, figure]) => (
                  <td key={key}>{form === "whole" ? figure : "–"}</td>
                ))}
              </tr>
            );
          })}
        </tbody>
      </table>
    </>
  );
}
