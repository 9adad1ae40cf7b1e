import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { CheckField } from "../../ui/choices.tsx";
import { Fact, Note, Section } from "../../ui/Section.tsx";
import { fileNameOf, useSceneImport } from "./sceneImport.ts";

function Source({ built: { cell } }: { built: BuiltCell }): ReactNode {
  const { watches, isOutOfReach } = useSceneImport();
  if (!cell.source) return null;
  const buttons = (
    <>
      <ActionButton id="file.importAgain" />
      <ActionButton id="scene.roles" />
      <ActionButton id="scene.relink" />
    </>
  );
  return (
    <Section title="Scene" buttons={buttons}>
      <Fact label="File">
        <span title={cell.source.file}>{fileNameOf(cell.source.file)}</span>
      </Fact>
      <CheckField label="Watch it" value={watches} onChange={(on) => useSceneImport.setState({ watches: on })} />
      {isOutOfReach && <Note>It is outside the project. Import it again and choose it once, to let it be read.</Note>}
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 30, Component: Source };
