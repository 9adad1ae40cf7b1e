import type { ReactNode } from "react";
import { useBuiltCell } from "../editor/state/builtCell.ts";
import { useView } from "../editor/state/view.ts";
import { byKind, liveSelection } from "../editor/tools/selectables.ts";
import { toolById } from "../editor/tools/tools.ts";
import css from "../ui/panels.module.css";
import { SECTIONS } from "./features.ts";

export function Inspector(): ReactNode {
  const built = useBuiltCell();
  const subject = useView((view) => view.subject);
  const selection = useView((view) => view.selection);
  const { Options } = toolById(useView((view) => view.tool));
  const sections = Object.entries(SECTIONS)
    .filter(([, section]) => section.subject === subject?.kind)
    .sort(([, a], [, b]) => a.order - b.order);
  return (
    <aside className={css.scrolling} aria-label="Inspector" key={subject?.id}>
      {built && Options && <Options built={built} />}
      {built &&
        byKind(liveSelection(built, selection)).map(([{ kind, Inspector: Details }, items]) => (
          <Details key={`${kind}/${items[0].id}`} selection={items} built={built} />
        ))}
      {built && sections.map(([path, section]) => <section.Component key={path} built={built} />)}
    </aside>
  );
}
