import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { isSame, type Selected, useView } from "../../editor/state/view.ts";
import { byKind, liveSelection } from "../../editor/tools/selectables.ts";
import { toolById } from "../../editor/tools/tools.ts";

function Highlights({
  items,
  built,
  faint,
}: {
  items: readonly Selected[];
  built: BuiltCell;
  faint: boolean;
}): ReactNode {
  return byKind(liveSelection(built, items)).map(([{ kind, Highlight }, selection]) => (
    <Highlight key={kind} selection={selection} built={built} faint={faint} />
  ));
}

function Hovered({ built }: { built: BuiltCell }): ReactNode {
  const hovered = useView((view) =>
    view.selection.some((item) => isSame(item, view.hovered)) ? undefined : view.hovered,
  );
  return hovered && <Highlights items={[hovered]} built={built} faint />;
}

/** What is selected, what is hovered, and whatever the tool draws. */
export default function Interaction({ built }: { built: BuiltCell }): ReactNode {
  const selection = useView((view) => view.selection);
  const { Overlay } = toolById(useView((view) => view.tool));
  return (
    <>
      <Hovered built={built} />
      <Highlights items={selection} built={built} faint={false} />
      {Overlay && <Overlay built={built} />}
    </>
  );
}
