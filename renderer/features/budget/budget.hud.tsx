import { SlidersHorizontal } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { COSTS, countCosts, limitOf } from "../../../shared/pipeline/budget.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useArtFiles } from "../../editor/state/artFiles.ts";
import { useProject } from "../../editor/state/document.ts";
import { useCellSource } from "../../editor/state/meshes.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { useView } from "../../editor/state/view.ts";
import type { CellInput } from "../../editor/stringing/cellJob.ts";
import { cellInput } from "../../editor/stringing/cellJob.ts";
import { Button } from "../../ui/Button.tsx";
import cards from "../../ui/card.module.css";
import hud from "../../ui/hud.module.css";
import { Background } from "../../workers/Background.ts";
import { artCosts } from "../art/index.ts";
import { useLevelCosts } from "../buildings/index.ts";
import css from "./budget.module.css";
import { COST_LABELS, useBudgetView } from "./budget.ts";

/** Timing waits this long after an edit, so that it does not slow each step of a drag. */
const SETTLE_MS = 400;

const timing = new Background<CellInput, number>(
  () => new Worker(new URL("./timing.worker.ts", import.meta.url), { type: "module" }),
);

/** The editor redoes only what an edit touches, so stringing the whole cell is timed apart. */
function useStringingTime({ cell }: BuiltCell): number | undefined {
  const [time, setTime] = useState<number>();
  const source = useCellSource();
  useEffect(() => {
    const timer = setTimeout(async () => {
      const measured = await reportingFailure("The stringing was not timed", () => timing.run(cellInput(source, cell)));
      if (measured !== undefined) setTime(measured);
    }, SETTLE_MS);
    return () => {
      clearTimeout(timer);
      timing.stop();
    };
  }, [cell, source]);
  return time;
}

function Gauge({ label, used, limit }: { label: string; used: number | undefined; limit: number }): ReactNode {
  const isOver = used !== undefined && used > limit;
  return (
    <div className={css.gauge} data-over={isOver}>
      <span>{label}</span>
      <output aria-label={`${label} used`} aria-live="off">
        {isOver && "Over: "}
        {used?.toLocaleString("en") ?? "…"} <small>/ {limit.toLocaleString("en")}</small>
      </output>
      <meter aria-label={`${label} against the limit`} value={isOver ? 1 : (used ?? 0) / (limit || 1)} />
    </div>
  );
}

function Figure({ label, used }: { label: string; used: number | undefined }): ReactNode {
  return (
    <div className={css.gauge}>
      <span>{label}</span>
      <output aria-label={label} aria-live="off">
        {used?.toLocaleString("en") ?? "…"}
      </output>
    </div>
  );
}

/** A level is the game's own, so these have no limits. */
function LevelCosts({ built }: { built: BuiltCell }): ReactNode {
  const { drawCalls, triangles } = useLevelCosts(built);
  return (
    <>
      <Figure label="Level’s draw calls" used={drawCalls} />
      <Figure label="Level’s triangles" used={triangles} />
    </>
  );
}

function Readout({ built }: { built: BuiltCell }): ReactNode {
  const project = useProject();
  const state = useView((view) => view.state);
  const art = artCosts(
    built.tiles(state),
    useArtFiles((files) => files.library),
  );
  const isLevel = built.cell.source?.level !== undefined;
  // No game strings a level's triangles, so the usual limit on that time would be a false alarm.
  const isTimeFree = isLevel && project.budget?.stringingMs === undefined;
  const shown = COSTS.filter((cost) => (art.models > 0 || !(cost in art)) && !(isTimeFree && cost === "stringingMs"));
  const used = { ...countCosts(built, state), ...art, stringingMs: useStringingTime(built) };
  const edit = (): void => useBudgetView.setState({ editing: true });
  return (
    <section className={`${hud.strip} ${cards.card} ${css.budget}`} aria-label="Budget">
      <header>
        <h2>Budget</h2>
        <Button look="icon" icon={SlidersHorizontal} label="Set limits" tipSide="left" onClick={edit} />
      </header>
      {shown.map((cost) => (
        <Gauge key={cost} label={COST_LABELS[cost]} used={used[cost]} limit={limitOf(project, cost)} />
      ))}
      {isTimeFree && <Figure label={COST_LABELS.stringingMs} used={used.stringingMs} />}
      {isLevel && <LevelCosts built={built} />}
    </section>
  );
}

export default function BudgetHud({ built }: { built: BuiltCell }): ReactNode {
  const shown = useBudgetView((budget) => budget.shown);
  const isCell = useView(({ subject }) => subject?.kind === "cell");
  return shown && isCell && <Readout built={built} />;
}
