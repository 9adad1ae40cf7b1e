import { FlipHorizontal2, FlipVertical2 } from "lucide-react";
import { inSequence } from "../../../shared/edits/edit.ts";
import { mirrorFixing } from "../../../shared/edits/fixingEntries.ts";
import { partOf } from "../../../shared/edits/fixings.ts";
import { mirroredCopy } from "../../../shared/edits/newParts.ts";
import { modelOf } from "../../../shared/format/recipe.ts";
import { fixingsById } from "../../../shared/layout/layout.ts";
import type { Fixing } from "../../../shared/layout/placeBuilding.ts";
import { newId } from "../../../shared/util/ids.ts";
import type { Action } from "../../editor/actions/action.ts";
import { withBuiltCell } from "../../editor/actions/withBuiltCell.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { edit } from "../../editor/state/document.ts";
import { notify } from "../../editor/state/notices.ts";
import { scopeOf, select, useView } from "../../editor/state/view.ts";
import { addCopies, partsAmong, recipeInView } from "../recipes/index.ts";
import { takesFixings } from "./fixingSpot.ts";

function selectedFixings(): Fixing[] {
  const layout = currentBuiltCell()?.layout;
  return useView
    .getState()
    .selection.flatMap(({ kind, id }) => (kind === "fixing" && layout && fixingsById(layout).get(id)) || []);
}

/** A model's own shape cannot be mirrored, so its mirrored boxes would not fit it. */
function canMirrorParts(): boolean {
  const parts = partsAmong(recipeInView());
  return parts.length > 0 && !parts.some(modelOf);
}

function mirrorFixings(axis: 0 | 2): void {
  const keyOf = ({ owner }: Fixing): string => (scopeOf() === "building" ? owner.id : "");
  const entries = selectedFixings().filter(
    (fixing, index, all) =>
      all.findIndex((other) => other.local.source === fixing.local.source && keyOf(other) === keyOf(fixing)) === index,
  );
  if (!entries.every(({ owner }) => takesFixings(owner))) return;
  const mirrored = entries.flatMap((fixing) => {
    const id = newId("fixing");
    const change = mirrorFixing(currentBuiltCell()?.cell.id ?? "", fixing, scopeOf(), axis, id);
    return change ? [{ change, id: `${fixing.owner.id}/${partOf(fixing).id}/${id}` }] : [];
  });
  if (mirrored.length === 0) {
    notify("done", "Nothing to mirror", "There are fixings in the mirrored places already.");
    return;
  }
  edit("Mirror fixings", inSequence(...mirrored.map(({ change }) => change)));
  select(...mirrored.map(({ id }) => ({ kind: "fixing", id })));
}

function mirror(axis: 0 | 2): void {
  const recipe = recipeInView();
  if (recipe && canMirrorParts()) addCopies("Mirror part", recipe, (within, part) => mirroredCopy(within, part, axis));
  else mirrorFixings(axis);
}

const enabled = (): boolean => canMirrorParts() || selectedFixings().length > 0;

export const actions: Action[] = [
  {
    id: "recipe.mirrorX",
    label: "Mirror left to right",
    icon: FlipVertical2,
    menu: ["Tools", 6],
    keys: ["M"],
    enabled,
    run: withBuiltCell(() => mirror(0)),
  },
  {
    id: "recipe.mirrorZ",
    label: "Mirror front to back",
    icon: FlipHorizontal2,
    menu: ["Tools", 6],
    keys: ["Shift+M"],
    enabled,
    run: withBuiltCell(() => mirror(2)),
  },
];
