import { type ReactNode, useMemo } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useClock } from "../../editor/state/clock.ts";
import { useView } from "../../editor/state/view.ts";
import { CableObjects } from "./CableObjects.tsx";
import { cutPlayOf } from "./cutPlay.ts";
import { useCuts } from "./cuts.ts";

export default function Cables({ built }: { built: BuiltCell }): ReactNode {
  const state = useView((view) => view.state);
  const { cuts } = useCuts();
  const made = useClock(({ time }) => cuts.filter((each) => each.time <= time).length);
  const cut = useMemo(() => cutPlayOf(built, state, cuts.slice(0, made)), [built, state, cuts, made]);
  return <CableObjects built={built} state={state} cut={cut} />;
}
