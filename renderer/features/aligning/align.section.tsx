import type { ReactNode } from "react";
import { useSyncExternalStore } from "react";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { onActionInputsChanged } from "../../editor/state/actionInputs.ts";
import { Row, Section } from "../../ui/Section.tsx";
import { ALIGNMENTS } from "./align.actions.ts";
import { pieceCount } from "./pieces.ts";

function Arrange(): ReactNode {
  if (!useSyncExternalStore(onActionInputsChanged, () => pieceCount() > 1)) return null;
  return (
    <Section title="Align and distribute">
      {[..."XYZ"].map((axis) => (
        <Row key={axis} label={`Along ${axis}`}>
          {ALIGNMENTS.map((how) => (
            <ActionButton key={how} id={`align.${how}${axis}`} />
          ))}
        </Row>
      ))}
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: -1, Component: Arrange };
