import type { ReactNode } from "react";
import { useView } from "../../editor/state/view.ts";
import { SegmentsField } from "../../ui/choices.tsx";

const OPTIONS = [
  { value: "building", label: "This building" },
  { value: "recipe", label: "Its recipe" },
] as const;

/** Chooses whether fixings change on one building or on its recipe. The recipe view has no such choice. */
export function ScopeField({ label }: { label: string }): ReactNode {
  const scope = useView((view) => view.scope);
  const inCell = useView((view) => view.subject?.kind === "cell");
  return (
    inCell && (
      <SegmentsField
        label={label}
        value={scope}
        options={OPTIONS}
        onChange={(next) => useView.setState({ scope: next })}
      />
    )
  );
}
