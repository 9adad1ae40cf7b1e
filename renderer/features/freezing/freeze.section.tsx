import type { ReactNode } from "react";
import type { CableChoice } from "../../../shared/format/cell.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { memoize } from "../../../shared/util/memo.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { ButtonRow } from "../../ui/Button.tsx";
import { Fact, Section } from "../../ui/Section.tsx";

const frozenAmong = memoize((cables: CableChoice[]): number => cables.filter(({ frozen }) => frozen).length);

function Freezing({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const cables = frozenAmong(cell.cables);
  return (
    <Section title="Freezing" buttons={<ActionButton id="freeze.selection" />}>
      {cell.frozen && (
        <Fact label="Frozen">{`${count(cell.frozen.length, "building")}, ${count(cables, "cable")}`}</Fact>
      )}
      <ButtonRow>
        <ActionButton id="freeze.cell" look="plain" />
        <ActionButton id="freeze.thawCell" look="plain" />
      </ButtonRow>
      <ActionButton id="view.changes" look="plain" />
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 32, Component: Freezing };
