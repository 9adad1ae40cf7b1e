import { PencilRuler } from "lucide-react";
import type { ReactNode } from "react";
import { changeBuilding, swapRecipe } from "../../../shared/edits/buildings.ts";
import { inSequence } from "../../../shared/edits/edit.ts";
import { moveGroup } from "../../../shared/edits/motion.ts";
import { roundPoint, subtract, type Vec3 } from "../../../shared/geometry/vector.ts";
import { buildingsById } from "../../../shared/layout/layout.ts";
import { buildingNames } from "../../../shared/layout/names.ts";
import { wrapYaw } from "../../../shared/things/building.ts";
import { pivotOf } from "../../../shared/things/things.ts";
import { count } from "../../../shared/util/count.ts";
import { displayName, findById } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { NumberField, VectorField } from "../../editor/fields/NumberField.tsx";
import { edit, useProject } from "../../editor/state/document.ts";
import { nounOf, selectedGroup, selectedThings } from "../../editor/state/group.ts";
import { byLabel } from "../../editor/state/search.ts";
import { useSnapping } from "../../editor/state/snapping.ts";
import { showSubject } from "../../editor/state/view.ts";
import type { SelectionProps } from "../../editor/tools/selectable.ts";
import { Button } from "../../ui/Button.tsx";
import { SelectField } from "../../ui/choices.tsx";
import { Note, Section } from "../../ui/Section.tsx";
import { TextField } from "../../ui/TextInput.tsx";
import { Overrides, ScaleField, SwitchedOff } from "./BuildingOverrides.tsx";
import { HolderField } from "./HolderField.tsx";
import { isOfLevel } from "./spots.ts";

/** No recipe can have this id. */
const MIXED = "/";

export function BuildingInspector({ selection, built }: SelectionProps): ReactNode {
  const { cell, layout } = built;
  const { recipes } = useProject();
  const { grid, angle } = useSnapping();
  const things = selectedThings(built, selection);
  const group = selectedGroup(selection);
  const ids = new Set(group.buildings);
  // The props that these carry are among the things too.
  const buildings = things.buildings.filter(({ id }) => ids.has(id));
  const [first] = buildings;
  const isSingle = buildings.length === 1;
  const recipeId = buildings.every(({ recipe }) => recipe === first.recipe) ? first.recipe : MIXED;
  const recipe = findById(recipes, recipeId);
  const options = recipes.map((each) => ({ value: each.id, label: displayName(each) })).sort(byLabel);
  const placed = isSingle ? buildingsById(layout).get(first.id) : undefined;
  const pivot = roundPoint(pivotOf(things));

  function setRecipe(id: string): void {
    const next = findById(recipes, id);
    if (next) edit("Change recipe", inSequence(...buildings.map((each) => swapRecipe(cell.id, each.id, next))));
  }
  const moveTo = (at: Vec3): void =>
    edit(`Move ${nounOf(group)}`, moveGroup(cell.id, group, { shift: subtract(at, pivot) }, layout.ground));
  const turnTo = (yaw: number): void =>
    edit("Turn building", moveGroup(cell.id, group, { pivot: first.at, yaw: wrapYaw(yaw - first.yaw) }, layout.ground));

  const buttons = (
    <>
      <ActionButton id="edit.duplicate" />
      <ActionButton id="edit.delete" />
    </>
  );
  return (
    <>
      <Section title={isSingle ? "Building" : count(buildings.length, "building")} buttons={buttons}>
        {isSingle && (
          <TextField
            label="Name"
            value={first.name ?? ""}
            placeholder={buildingNames(layout).get(first.id) ?? first.id}
            onChange={(name) => edit("Rename building", changeBuilding(cell.id, first.id, { name: name || undefined }))}
          />
        )}
        <SelectField
          label="Recipe"
          value={recipeId}
          options={recipeId === MIXED ? [{ value: MIXED, label: "Several", disabled: true }, ...options] : options}
          onChange={setRecipe}
        />
        {!recipe && recipeId !== MIXED && <Note>The project has no recipe “{recipeId}”. Choose another.</Note>}
        <VectorField label={isSingle ? "Position" : "Centre"} value={pivot} step={grid} onChange={moveTo} />
        {isSingle && (
          <NumberField label="Yaw" unit="°" value={first.yaw} min={-36_000} max={36_000} step={angle} onChange={turnTo}>
            <ActionButton id="turn.left" />
            <ActionButton id="turn.right" />
          </NumberField>
        )}
        {isSingle && <ScaleField cellId={cell.id} building={first} />}
        {isOfLevel(first.id, cell) && (
          <Note>Move it in your level’s own file. A move here parts its cables from the game’s walls.</Note>
        )}
        {isSingle && <HolderField built={built} building={first} />}
        {recipe && (
          <Button
            label="Edit recipe"
            icon={PencilRuler}
            onClick={() => showSubject({ kind: "recipe", id: recipeId })}
          />
        )}
      </Section>
      {recipe && <Overrides cellId={cell.id} buildings={buildings} recipe={recipe} />}
      {placed && <SwitchedOff cellId={cell.id} building={placed} />}
    </>
  );
}
