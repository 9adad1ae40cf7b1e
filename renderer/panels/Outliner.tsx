import type { ReactNode } from "react";
import { displayName } from "../../shared/format/ids.ts";
import { useProject } from "../state/document.ts";
import { showSubject, useView } from "../state/view.ts";
import { SelectField } from "../ui/choices.tsx";
import { Section } from "../ui/Section.tsx";

export function Outliner(): ReactNode {
  const { cells } = useProject();
  const subject = useView((view) => view.subject);
  const options = cells.map((cell) => ({ value: cell.id, label: displayName(cell) }));
  return (
    <Section title="Project">
      <SelectField
        label="Cell"
        value={subject?.id ?? ""}
        options={options}
        onChange={(id) => showSubject({ kind: "cell", id })}
      />
    </Section>
  );
}
