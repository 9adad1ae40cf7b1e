import { ChevronRight } from "lucide-react";
import { DropdownMenu } from "radix-ui";
import type { ReactNode } from "react";
import type { Action } from "../editor/actions/action.ts";
import { useContextMenu } from "../editor/actions/contextMenu.ts";
import { showKeys } from "../editor/actions/keys.ts";
import { labelOf, runAction } from "../editor/actions/table.ts";
import { pointerMove } from "../editor/tools/interaction.ts";
import css from "./contextMenu.module.css";

function Item({ action }: { action: Action }): ReactNode {
  const { icon: Icon, keys, systemKeys, id } = action;
  const shown = keys?.[0] ?? systemKeys;
  function choose(): void {
    const { pointer } = useContextMenu.getState().open ?? {};
    // Once the menu has given the focus back, so that an action can take it.
    setTimeout(() => {
      if (pointer) pointerMove(pointer);
      runAction(id);
    });
  }
  return (
    <DropdownMenu.Item className={css.item} aria-label={labelOf(action)} onSelect={choose}>
      {Icon ? <Icon size={14} /> : <i />}
      <span>{labelOf(action)}</span>
      {shown && <small>{showKeys(shown)}</small>}
    </DropdownMenu.Item>
  );
}

function Items({ actions }: { actions: Action[] }): ReactNode {
  const families = [...new Set(actions.flatMap(({ submenu }) => submenu ?? []))];
  const itemsIn = (family: string | undefined): ReactNode =>
    actions.filter(({ submenu }) => submenu === family).map((action) => <Item key={action.id} action={action} />);
  return (
    <DropdownMenu.Group className={css.section}>
      {itemsIn(undefined)}
      {families.map((family) => (
        <DropdownMenu.Sub key={family}>
          <DropdownMenu.SubTrigger className={css.item}>
            <i />
            <span>{family}</span>
            <ChevronRight size={14} />
          </DropdownMenu.SubTrigger>
          <DropdownMenu.Portal>
            <DropdownMenu.SubContent className={css.menu} collisionPadding={8}>
              {itemsIn(family)}
            </DropdownMenu.SubContent>
          </DropdownMenu.Portal>
        </DropdownMenu.Sub>
      ))}
    </DropdownMenu.Group>
  );
}

export default function ContextMenu(): ReactNode {
  const { open } = useContextMenu();
  if (!open) return null;
  const [left, top] = open.at;
  return (
    <DropdownMenu.Root
      key={open.at.join()}
      open
      modal={false}
      onOpenChange={() => useContextMenu.setState({ open: undefined })}
    >
      <DropdownMenu.Trigger aria-label="Commands here" style={{ position: "fixed", left, top }} />
      <DropdownMenu.Portal>
        <DropdownMenu.Content
          className={css.menu}
          side="right"
          align="start"
          sideOffset={2}
          collisionPadding={8}
          onCloseAutoFocus={(event) => event.preventDefault()}
        >
          {open.sections.map((actions) => (
            <Items key={actions[0].id} actions={actions} />
          ))}
        </DropdownMenu.Content>
      </DropdownMenu.Portal>
    </DropdownMenu.Root>
  );
}
