import { Command } from "cmdk";
import { Dialog, VisuallyHidden } from "radix-ui";
import type { ReactNode } from "react";
import { displayName } from "../../shared/format/ids.ts";
import { MENUS } from "../../shared/ipc/window.ts";
import { showKeys } from "../actions/keys.ts";
import { allActions, isEnabled, labelOf, runAction } from "../actions/table.ts";
import { currentProject } from "../state/document.ts";
import { closeHelp, useHelp } from "../state/help.ts";
import { showSubject } from "../state/view.ts";
import modalCss from "../ui/Modal.module.css";
import css from "./help.module.css";

interface Entry {
  id: string;
  group: string;
  label: string;
  keys?: string;
  run(): void;
}

function entries(): Entry[] {
  const { cells, recipes } = currentProject();
  const actions = allActions()
    .filter((action) => isEnabled(action) && action.id !== "palette.open")
    .map(
      (action): Entry => ({
        id: action.id,
        group: action.menu?.[0] ?? "Edit",
        label: labelOf(action),
        keys: action.keys?.[0],
        run: () => runAction(action.id),
      }),
    );
  const subjects = (kind: "cell" | "recipe", items: { id: string; name?: string }[]): Entry[] =>
    items.map((item) => ({
      id: `${kind}/${item.id}`,
      group: `Open ${kind}`,
      label: displayName(item),
      run: () => showSubject({ kind, id: item.id }),
    }));
  const byMenu = MENUS.flatMap((menu) => actions.filter(({ group }) => group === menu));
  return [...byMenu, ...subjects("cell", cells), ...subjects("recipe", recipes)];
}

/** Every typed word must be there. A label that starts with the search comes first. */
function score(_: string, search: string, [label, group]: string[] = []): number {
  const wanted = search.toLowerCase().trim();
  if (!wanted.split(/\s+/).every((word) => `${label} ${group}`.toLowerCase().includes(word))) return 0;
  return label.toLowerCase().startsWith(wanted) ? 1 : 0.5;
}

function Palette(): ReactNode {
  const choose = (entry: Entry): void => {
    closeHelp();
    // Once the palette has given the focus back, so that an action can take it.
    setTimeout(entry.run);
  };
  return (
    <Dialog.Root open onOpenChange={closeHelp}>
      <Dialog.Portal>
        <Dialog.Overlay className={modalCss.overlay} />
        <Dialog.Content
          className={css.palette}
          aria-describedby={undefined}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          <VisuallyHidden.Root asChild>
            <Dialog.Title>Commands</Dialog.Title>
          </VisuallyHidden.Root>
          <Command label="Find a command" filter={score} loop>
            <Command.Input placeholder="Find a command, a cell or a recipe" />
            <Command.List>
              <Command.Empty>Nothing matches.</Command.Empty>
              {entries().map((entry) => (
                <Command.Item
                  key={entry.id}
                  value={entry.id}
                  keywords={[entry.label, entry.group]}
                  onSelect={() => choose(entry)}
                >
                  <small>{entry.group}</small>
                  <span>{entry.label}</span>
                  {entry.keys && <kbd>{showKeys(entry.keys)}</kbd>}
                </Command.Item>
              ))}
            </Command.List>
          </Command>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default function CommandsDialog(): ReactNode {
  return useHelp((help) => help.shown === "palette") && <Palette />;
}
