import type { ReactNode } from "react";
import { count } from "../../../shared/format/count.ts";
import type { Scene } from "../../../shared/scene/scene.ts";
import { ActionButton } from "../../actions/ActionButton.tsx";
import { useChangesShown } from "../../levels/cableChanges.ts";
import { ButtonRow } from "../../ui/Button.tsx";
import { CheckField } from "../../ui/choices.tsx";
import { Fact, Section } from "../../ui/Section.tsx";
import type { SubjectSection } from "../Inspector.tsx";

function Freezing({ scene: { cell } }: { scene: Scene }): ReactNode {
  const showsChanges = useChangesShown((changes) => changes.shown);
  const cables = cell.cables.filter(({ frozen }) => frozen).length;
  return (
    <Section title="Freezing" buttons={<ActionButton id="freeze.selection" />}>
      {cell.frozen && (
        <Fact label="Frozen">{`${count(cell.frozen.length, "building")}, ${count(cables, "cable")}`}</Fact>
      )}
      <ButtonRow>
        <ActionButton id="freeze.cell" look="plain" />
        <ActionButton id="freeze.thawCell" look="plain" />
      </ButtonRow>
      <CheckField label="Show changes" value={showsChanges} onChange={(shown) => useChangesShown.setState({ shown })} />
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 32, Component: Freezing };
