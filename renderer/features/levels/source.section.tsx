import type { ReactNode } from "react";
import { hasRoads } from "../../../shared/layout/traceRoads.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { ButtonRow } from "../../ui/Button.tsx";
import { CheckField } from "../../ui/choices.tsx";
import { Fact, Note, Section } from "../../ui/Section.tsx";
import { DensityField } from "./DensityField.tsx";
import { fileNameOf, useSceneImport } from "./sceneImport.ts";

function Source({ built }: { built: BuiltCell }): ReactNode {
  const { cell, layout } = built;
  const { watches, isOutOfReach } = useSceneImport();
  if (!cell.source) return null;
  const { level } = cell.source;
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
      {level ? (
        <>
          <DensityField key={cell.id} cellId={cell.id} density={level.density} />
          <ButtonRow>
            <ActionButton id="scene.cutAway" look="plain" label="Cut away" />
            {hasRoads(layout) && <ActionButton id="scene.traceRoads" look="plain" label="Trace roads" />}
          </ButtonRow>
        </>
      ) : (
        <>
          <Note>
            Its cables are fitted to boxes. An upgrade fits them to the real surfaces, and picks the automatic ones
            anew.
          </Note>
          <ActionButton id="scene.upgrade" look="plain" />
        </>
      )}
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 30, Component: Source };
