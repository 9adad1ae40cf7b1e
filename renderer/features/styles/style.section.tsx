import { Copy, RotateCcw, Trash2, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { changeCell } from "../../../shared/edits/project.ts";
import { putStyle, removeStyle } from "../../../shared/edits/styles.ts";
import { type Style, styleSchema } from "../../../shared/format/style.ts";
import { BUILT_IN_STYLES } from "../../../shared/layout/builtIn.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { displayName, findById, newId } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { ExtendForm, SchemaForm } from "../../editor/fields/SchemaForm.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { edit, useProject } from "../../editor/state/document.ts";
import { Button, ButtonRow } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/choices.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { capitalised } from "../../ui/words.ts";
import { StyleArt, StyleDrop, styleArtFields } from "../art/index.ts";
import { useStyleEditor } from "./styleEditor.ts";
import { STYLE_FORM } from "./styleFormSchema.ts";

const TITLE = "Style form";

/** It comes last in the inspector, where a selection's fields can push it out of sight. */
function scrollToForm(): void {
  const form = document.querySelector(`section[aria-label="${TITLE}"]`);
  if (form && form.getBoundingClientRect().top > window.innerHeight / 2) form.scrollIntoView();
}

function StyleForm({ built: { cell, style } }: { built: BuiltCell }): ReactNode {
  const { styles, recipes } = useProject();
  const isOpen = useStyleEditor((editor) => editor.open);
  useEffect(() => useStyleEditor.subscribe(({ open }) => open && requestAnimationFrame(scrollToForm)), []);
  if (!isOpen) return null;

  const isBuiltIn = findById(BUILT_IN_STYLES, style.id) !== undefined;
  const isInProject = findById(styles, style.id) !== undefined;
  const add = (label: string, row: Style): void =>
    edit(label, inSequence(putStyle(row), changeCell(cell.id, { style: row.id })));
  const copy = (): void =>
    add("Copy style", { ...style, id: newId(displayName(style)), name: `${capitalised(displayName(style))} copy` });
  const poles = recipes
    .filter(({ id, kind }) => kind === "pole" || id === style.pole)
    .map((recipe) => ({ value: recipe.id, label: displayName(recipe) }));
  const removal = isBuiltIn ? { label: "Reset style", icon: RotateCcw } : { label: "Delete style", icon: Trash2 };
  const buttons = (
    <>
      <Button look="icon" icon={Copy} label="Copy style" onClick={copy} />
      <Button
        look="icon"
        {...removal}
        disabled={!isInProject}
        onClick={() => edit(removal.label, removeStyle(style.id))}
      />
      <Button
        look="icon"
        icon={X}
        label="Close the style form"
        onClick={() => useStyleEditor.setState({ open: false })}
      />
    </>
  );
  return (
    <Section title={TITLE} buttons={buttons}>
      <StyleDrop style={style} cellId={cell.id}>
        {isBuiltIn && (
          <Note>
            {isInProject
              ? "This project has its own version of this style."
              : "Built in. A change gives this project its own version."}
          </Note>
        )}
        <TextField
          label="Style name"
          value={style.name ?? ""}
          placeholder={style.id}
          onChange={(name) => edit("Rename style", putStyle({ ...style, name: name || undefined }))}
        />
        <SelectField
          label="Pole"
          value={findById(recipes, style.pole)?.id ?? ""}
          options={[{ value: "", label: "Built-in pole" }, ...poles]}
          onChange={(pole) => edit("Change pole", putStyle({ ...style, pole: pole || undefined }))}
        />
        <StyleArt style={style} />
        <ExtendForm value={styleArtFields}>
          {" "}
          <SchemaForm
            key={style.id}
            schema={STYLE_FORM}
            value={style}
            without={["id", "name", "pole", "texture", "normalMap", "textureLength"]}
            toEdit={(row) => putStyle(styleSchema.safeParse(row).data ?? style)}
          />
        </ExtendForm>
        <ButtonRow>
          <ActionButton id="style.export" look="plain" />
          <ActionButton id="style.import" look="plain" />
        </ButtonRow>
      </StyleDrop>
    </Section>
  );
}

export const section: SubjectSection = { subject: "cell", order: 11, Component: StyleForm };
