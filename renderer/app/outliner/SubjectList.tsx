import { Copy, House, type LucideIcon, Map as MapIcon, Package, Pencil, Trash2, UtilityPole } from "lucide-react";
import { type KeyboardEvent, memo, type ReactNode, useMemo } from "react";
import type { Cell } from "../../../shared/format/cell.ts";
import type { Recipe } from "../../../shared/format/recipe.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { ActionButton } from "../../editor/actions/ActionButton.tsx";
import { openContextMenu, subjectSections } from "../../editor/actions/contextMenu.ts";
import { matchesKeys } from "../../editor/actions/keys.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { byLabel } from "../../editor/state/search.ts";
import { useKept } from "../../editor/state/settled.ts";
import { deleteSubject, duplicateSubject, renameSubject, useNaming } from "../../editor/state/subjects.ts";
import { isSame, rowKey, type Subject, select, showSubject, useView } from "../../editor/state/view.ts";
import { liveSelection } from "../../editor/tools/selectables.ts";
import { Button } from "../../ui/Button.tsx";
import css from "../../ui/outliner.module.css";
import { matchesQuery } from "../../ui/words.ts";
import { Tree } from "./Tree.tsx";
import type { TreeItem } from "./TreeRow.tsx";

const ICONS = { cell: MapIcon, building: House, pole: UtilityPole, prop: Package };
const WORDS = {
  cell: { title: "Cells", empty: "A cell is one piece of the level. Add one with +." },
  recipe: { title: "Recipes", empty: "A recipe is one kind of building. Make one with +, or place one from a kit." },
};

const startRenaming = (subject: Subject): void => useNaming.setState({ renaming: rowKey(subject) });

const COMMANDS = [
  { verb: "Rename", icon: Pencil, keys: "F2", run: startRenaming },
  { verb: "Duplicate", icon: Copy, keys: "Mod+D", run: duplicateSubject },
  { verb: "Delete", icon: Trash2, keys: "Delete", run: deleteSubject },
];

function commandFor(event: KeyboardEvent, { subject }: { subject: Subject }): (() => unknown) | undefined {
  // While something inside it is selected, these keys are for that.
  if (liveSelection(currentBuiltCell()).length > 0) return undefined;
  const command = COMMANDS.find(({ keys }) => matchesKeys(keys, event));
  return command && (() => command.run(subject));
}

function RowButtons({ subject }: { subject: Subject }): ReactNode {
  return COMMANDS.map(({ verb, icon, run }) => (
    <Button key={verb} look="icon" icon={icon} label={`${verb} ${subject.kind}`} onClick={() => run(subject)} />
  ));
}

const iconOf = (entry: Cell | Recipe): LucideIcon => ICONS["parts" in entry ? entry.kind : "cell"];

const looksSame = (a: Cell | Recipe, b: Cell | Recipe): boolean =>
  a === b || (a.id === b.id && a.name === b.name && iconOf(a) === iconOf(b));

interface Props {
  kind: Subject["kind"];
  entries: readonly (Cell | Recipe)[];
  query: string;
}

/** The project's cells, or its recipes. */
export const SubjectList = memo(function SubjectList({ kind, entries: latest, query }: Props): ReactNode {
  const entries = useKept(
    latest,
    (kept) => kept.length === latest.length && kept.every((entry, i) => looksSame(entry, latest[i])),
  );
  const open = useView((view) => view.subject);
  const rows = useMemo(
    () =>
      entries
        .filter(({ id, name }) => matchesQuery(query, id, name))
        .map((entry): TreeItem & { subject: Subject } => {
          const subject = { kind, id: entry.id };
          return {
            subject,
            key: rowKey(subject),
            label: displayName(entry),
            icon: iconOf(entry),
            selected: false,
            rename: (name) => renameSubject(subject, name),
            buttons: <RowButtons subject={subject} />,
          };
        })
        .sort(byLabel),
    [kind, entries, query],
  );
  const items = useMemo(
    () => rows.map((row) => (isSame(row.subject, open) ? { ...row, selected: true } : row)),
    [rows, open],
  );
  const { title, empty } = WORDS[kind];
  return (
    <section className={css.list} aria-label={title}>
      <header>
        <h2>{title}</h2>
        <ActionButton id={`subject.new.${kind}`} label={`New ${kind}`} />
      </header>
      {entries.length === 0 && <p>{empty}</p>}
      {items.length > 0 && (
        <Tree<TreeItem & { subject: Subject }>
          label={title}
          items={items}
          onChoose={([{ subject }]) => (isSame(subject, open) ? select() : showSubject(subject))}
          onOpen={({ subject }) => startRenaming(subject)}
          commandFor={commandFor}
          onMenu={({ subject }, event) => {
            showSubject(subject);
            select();
            openContextMenu(event, subjectSections());
          }}
        />
      )}
    </section>
  );
});
