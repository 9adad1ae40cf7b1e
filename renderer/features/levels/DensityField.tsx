import { type ReactNode, useState } from "react";
import { type Refound, setFixingDensity } from "../../../shared/edits/foundFixings.ts";
import { DENSITY_RANGE } from "../../../shared/format/levelSource.ts";
import { NumberField } from "../../editor/fields/NumberField.tsx";
import { edit } from "../../editor/state/document.ts";
import { reportingFailure } from "../../editor/state/notices.ts";
import { LevelJob } from "./LevelJob.ts";

export const refinding = new LevelJob<{ density: number }, Refound>(
  "Finding fixings",
  () => new Worker(new URL("./density.worker.ts", import.meta.url), { type: "module" }),
);

/** It shows what was asked for until the fixings have been found. */
export function DensityField({ cellId, density }: { cellId: string; density: number }): ReactNode {
  const [asked, setAsked] = useState<{ density: number }>();
  async function change(wanted: number): Promise<void> {
    const request = { density: wanted };
    setAsked(request);
    const found = await reportingFailure("The density was not changed", () => refinding.run(cellId, request));
    if (found) edit("Change fixing density", setFixingDensity(cellId, found));
    setAsked((latest) => (latest === request ? undefined : latest));
  }
  const [min, max] = DENSITY_RANGE;
  return (
    <NumberField
      label="Fixing density"
      value={asked?.density ?? density}
      min={min}
      max={max}
      step={0.25}
      onChange={change}
    />
  );
}
