import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { Note, Section } from "../../ui/Section.tsx";
import { capitalised } from "../../ui/words.ts";
import { RemedyButton, useFewCables } from "./fewCables.tsx";

/** A cell that is being made by hand has few cables for a while, so it is told here and not over the picture. */
function WhyFewCables({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const few = useFewCables();
  if (!few || cell.source) return null;
  return (
    <Section title="Why so few">
      <Note>{capitalised(few.message)}.</Note>
      <RemedyButton remedy={few.remedy} cell={cell} />
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 10.5, Component: WhyFewCables };
