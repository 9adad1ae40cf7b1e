import { Dialog, VisuallyHidden } from "radix-ui";
import { type ReactNode, useState } from "react";
import { MENUS } from "../../../shared/ipc/window.ts";
import { displayName } from "../../../shared/util/ids.ts";
import { showKeys } from "../../editor/actions/keys.ts";
import { allActions, isEnabled, labelOf, runAction } from "../../editor/actions/table.ts";
import { currentProject } from "../../editor/state/document.ts";
import { byLabel } from "../../editor/state/search.ts";
import { showSubject } from "../../editor/state/view.ts";
import modalCss from "../../ui/Modal.module.css";
import { SearchList } from "../../ui/SearchList.tsx";
import css from "./help.module.css";
import { closeHelp, useHelp } from "./help.ts";

interface Entry {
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
        group: action.menu?.[0] ?? "Edit",
        label: labelOf(action),
        keys: action.keys?.[0],
        run: () => runAction(action.id),
      }),
    );
  const subjects = (kind: "cell" | "recipe", items: { id: string; name?: string }[]): Entry[] =>
    items
      .map((item) => ({
        group: `Open ${kind}`,
        label: displayName(item),
        run: () => showSubject({ kind, id: item.id }),
      }))
      .sort(byLabel);
  const byMenu = MENUS.flatMap((menu) => actions.filter(({ group }) => group === menu));
  return [...byMenu, ...subjects("cell", cells), ...subjects("recipe", recipes)];
}

function Palette(): ReactNode {
  const [items] = useState(entries);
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
          <SearchList
            label="Find a command"
            placeholder="Find a command, a cell or a recipe"
            items={items}
            onChoose={choose}
          >
            {({ group, label, keys }) => (
              <>
                <small>{group}</small>
                <span>{label}</span>
                {keys && <kbd>{showKeys(keys)}</kbd>}
              </>
            )}
          </SearchList>
        </Dialog.Content>
      </Dialog.Portal>
    </Dialog.Root>
  );
}

export default function CommandsDialog(): ReactNode {
  return useHelp((help) => help.shown === "palette") && <Palette />;
}
