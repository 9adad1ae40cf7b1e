import type { ReactNode } from "react";
import type { Scene } from "../../../shared/pipeline/builtCell.ts";
import { isSame, type Selected, useView } from "../../editor/state/view.ts";
import { byKind, liveSelection } from "../../editor/tools/selectables.ts";
import { toolById } from "../../editor/tools/tools.ts";

function Highlights({ items, scene, faint }: { items: readonly Selected[]; scene: Scene; faint: boolean }): ReactNode {
  return byKind(liveSelection(scene, items)).map(([{ kind, Highlight }, selection]) => (
    <Highlight key={kind} selection={selection} scene={scene} faint={faint} />
  ));
}

function Hovered({ scene }: { scene: Scene }): ReactNode {
  const hovered = useView((view) =>
    view.selection.some((item) => isSame(item, view.hovered)) ? undefined : view.hovered,
  );
  return hovered && <Highlights items={[hovered]} scene={scene} faint />;
}

/** What is selected, what is hovered, and whatever the tool draws. */
export default function Interaction({ scene }: { scene: Scene }): ReactNode {
  const selection = useView((view) => view.selection);
  const { Overlay } = toolById(useView((view) => view.tool));
  return (
    <>
      <Hovered scene={scene} />
      <Highlights items={selection} scene={scene} faint={false} />
      {Overlay && <Overlay scene={scene} />}
    </>
  );
}
