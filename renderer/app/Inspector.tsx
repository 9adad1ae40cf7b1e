import type { ComponentType, ReactNode } from "react";
import type { BuiltCell } from "../../shared/pipeline/builtCell.ts";
import { useBuiltCell } from "../editor/state/builtCell.ts";
import { type Subject, useView } from "../editor/state/view.ts";
import { byKind, liveSelection } from "../editor/tools/selectables.ts";
import { toolById } from "../editor/tools/tools.ts";
import css from "../ui/panels.module.css";

/** A part of the inspector that is about the subject as a whole. Each `*.section.tsx` exports one as `section`. */
export interface SubjectSection {
  subject: Subject["kind"];
  order: number;
  Component: ComponentType<{ built: BuiltCell }>;
}

const modules = import.meta.glob<{ section: SubjectSection }>("../features/*/*.section.tsx", { eager: true });

export function Inspector(): ReactNode {
  const built = useBuiltCell();
  const subject = useView((view) => view.subject);
  const selection = useView((view) => view.selection);
  const { Options } = toolById(useView((view) => view.tool));
  const sections = Object.entries(modules)
    .filter(([, { section }]) => section.subject === subject?.kind)
    .sort(([, a], [, b]) => a.section.order - b.section.order);
  return (
    <aside className={css.scrolling} aria-label="Inspector" key={subject?.id}>
      {built && Options && <Options built={built} />}
      {built &&
        byKind(liveSelection(built, selection)).map(([{ kind, Inspector: Details }, items]) => (
          <Details key={`${kind}/${items[0].id}`} selection={items} built={built} />
        ))}
      {built && sections.map(([path, { section }]) => <section.Component key={path} built={built} />)}
    </aside>
  );
}
