import type { ReactNode } from "react";
import type { Terrain } from "../../../shared/format/terrain.ts";
import { round } from "../../../shared/geometry/vector.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { Fact, Section } from "../../ui/Section.tsx";

const describe = memoize(({ spacing, heights }: Terrain): string => {
  const [width, depth] = [heights[0].length, heights.length].map((samples) => round((samples - 1) * spacing, 0));
  const [lowest, highest] = [Math.min, Math.max].map((most) => round(most(...heights.map((row) => most(...row))), 1));
  return `${width} × ${depth} m, ${lowest} to ${highest} m high`;
});

function TerrainSection({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const buttons = (
    <>
      <ActionButton id="terrain.fromImage" />
      <ActionButton id="terrain.drop" />
      <ActionButton id="terrain.remove" />
    </>
  );
  return (
    <Section title="Terrain" buttons={buttons}>
      <Fact label="Ground">
        {cell.ground ? describe(cell.ground) : cell.source?.level?.floor ? "The level’s own" : "Flat"}
      </Fact>
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 31, Component: TerrainSection };
