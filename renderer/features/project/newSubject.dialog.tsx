import { type ReactNode, useState } from "react";
import { RECIPE_KINDS, type RecipeKind } from "../../../shared/format/recipe.ts";
import { createCell, createRecipe, useNaming } from "../../editor/state/subjects.ts";
import type { Subject } from "../../editor/state/view.ts";
import { Button } from "../../ui/Button.tsx";
import { SegmentsField } from "../../ui/choices.tsx";
import fields from "../../ui/fields.module.css";
import { Modal } from "../../ui/Modal.tsx";
import { Note, Row } from "../../ui/Section.tsx";
import { capitalised } from "../../ui/words.ts";

const KINDS = RECIPE_KINDS.map((value) => ({ value, label: capitalised(value) }));
const ABOUT = {
  cell: "A cell is one piece of the level. Each is exported as a mesh of its own.",
  building: "Cables run from its fixings to other buildings and to poles.",
  pole: "Carries lines to other poles, and drops to the walls near it.",
  prop: "Blocks cables and gets none by itself, but can hold a wire’s end.",
};

const close = (): void => useNaming.setState({ creating: undefined });

function Form({ creating }: { creating: Subject["kind"] }): ReactNode {
  const [typed, setTyped] = useState("");
  const [kind, setKind] = useState<RecipeKind>("building");
  const what = creating === "cell" ? creating : kind;
  function create(): void {
    const name = typed.trim() || capitalised(what);
    close();
    if (creating === "cell") createCell(name);
    else createRecipe(name, kind);
  }
  const buttons = (
    <>
      <Button label="Cancel" onClick={close} />
      <Button label="Create" look="primary" onClick={create} />
    </>
  );
  return (
    <Modal title={`New ${creating}`} width={380} buttons={buttons} onClose={close}>
      <Row label="Name">
        <input
          className={fields.input}
          aria-label="Name"
          value={typed}
          placeholder={capitalised(what)}
          onChange={({ target }) => setTyped(target.value)}
          onKeyDown={(event) => {
            if (event.key !== "Enter") return;
            event.preventDefault();
            create();
          }}
        />
      </Row>
      {creating === "recipe" && (
        <SegmentsField<RecipeKind> label="Kind" value={kind} options={KINDS} onChange={setKind} />
      )}
      <Note>{ABOUT[what]}</Note>
    </Modal>
  );
}

export default function NewSubjectDialog(): ReactNode {
  const creating = useNaming((naming) => naming.creating);
  return creating && <Form creating={creating} />;
}
