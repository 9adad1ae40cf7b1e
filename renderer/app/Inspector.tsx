import { LockOpen } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import { WHOLE_SUBJECT } from "../editor/fields/section.ts";
import { useBuiltCell } from "../editor/state/builtCell.ts";
import { useView } from "../editor/state/view.ts";
import { isLocked, setLocked, useVisibility } from "../editor/state/visibility.ts";
import { byKind, liveSelection } from "../editor/tools/selectables.ts";
import { toolById } from "../editor/tools/tools.ts";
import { Button } from "../ui/Button.tsx";
import css from "../ui/panels.module.css";
import { Note, Section } from "../ui/Section.tsx";
import { SECTIONS } from "./features.ts";

export function Inspector(): ReactNode {
  const built = useBuiltCell();
  const subject = useView((view) => view.subject);
  const selection = useView((view) => view.selection);
  const { Options } = toolById(useView((view) => view.tool));
  const visibility = useVisibility();
  const live = liveSelection(built, selection);
  const locked = live.filter((item) => isLocked(item, visibility)).length;
  const sections = Object.entries(SECTIONS)
    .filter(([, section]) => section.subject === subject?.kind)
    .sort(([, a], [, b]) => a.order - b.order);
  const firstOfSubject = sections.find(([, { order }]) => order >= WHOLE_SUBJECT)?.[0];
  return (
    <aside className={css.scrolling} aria-label="Inspector" key={subject?.id}>
      {built && Options && <Options built={built} />}
      {locked > 0 && (
        <Section
          title={locked < live.length ? `${locked} locked` : "Locked"}
          buttons={<Button label="Unlock" icon={LockOpen} onClick={() => setLocked(live, false)} />}
        >
          <Note>What is locked cannot be selected in the viewport, moved, changed or deleted.</Note>
        </Section>
      )}
      <fieldset className={css.details} disabled={locked > 0} inert={locked > 0}>
        {built &&
          byKind(live).map(([{ kind, Inspector: Details }, items]) => (
            <Details key={`${kind}/${items[0].id}`} selection={items} built={built} />
          ))}
      </fieldset>
      {built &&
        sections.map(([path, section]) => (
          <Fragment key={path}>
            {path === firstOfSubject && (Options || live.length > 0) && (
              <p className={css.divider}>The whole {section.subject}</p>
            )}
            <section.Component built={built} />
          </Fragment>
        ))}
    </aside>
  );
}
