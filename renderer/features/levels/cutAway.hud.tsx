import { X } from "lucide-react";
import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { NumberInput } from "../../editor/fields/NumberField.tsx";
import { Button } from "../../ui/Button.tsx";
import hud from "../../ui/hud.module.css";
import { useCutAway } from "../../viewport/cutAway.ts";
import css from "./levels.module.css";

const cutAt = (height: number | undefined): void => useCutAway.setState({ height });

export default function CutAway({ built: { layout } }: { built: BuiltCell }): ReactNode {
  const height = useCutAway((cut) => cut.height);
  if (height === undefined) return null;
  const solids = layout.meshes?.items.filter(({ use }) => use === "solid") ?? [];
  const low = solids.reduce((least, { minY }) => Math.min(least, minY), height);
  const high = solids.reduce((most, { maxY }) => Math.max(most, maxY), height);
  return (
    <div className={`${hud.strip} ${css.cutAway}`}>
      <span>Cut away above</span>
      <input
        type="range"
        aria-label="Cut-away height"
        min={Math.floor(low)}
        max={Math.ceil(high)}
        step={0.05}
        value={height}
        onChange={({ target }) => cutAt(target.valueAsNumber)}
      />
      <NumberInput narrow label="Cut-away height" value={height} step={0.25} onChange={cutAt} />
      <Button look="icon" icon={X} label="Show the whole level" onClick={() => cutAt(undefined)} />
    </div>
  );
}
