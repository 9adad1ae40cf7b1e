import { memo, type ReactNode, useSyncExternalStore } from "react";
import { Button, type ButtonLook } from "../../ui/Button.tsx";
import { onActionInputsChanged } from "../state/actionInputs.ts";
import { showKeys } from "./keys.ts";
import { actionById, isEnabled, labelOf, runAction } from "./table.ts";

interface Props {
  id: string;
  /** Only the icon is shown unless the look is "plain" or "primary". */
  look?: ButtonLook;
  /** In place of the action's own label. */
  label?: string;
  /** A sentence for the tip, under the label. */
  tip?: string;
  tipSide?: "top" | "right" | "bottom" | "left";
}

export const ActionButton = memo(function ActionButton({ id, look = "icon", label, tip, tipSide }: Props): ReactNode {
  const action = useSyncExternalStore(onActionInputsChanged, () => actionById(id));
  const name = useSyncExternalStore(onActionInputsChanged, () => labelOf(action));
  const enabled = useSyncExternalStore(onActionInputsChanged, () => isEnabled(action));
  const checked = useSyncExternalStore(onActionInputsChanged, () => action.checked?.());
  return (
    <Button
      label={label ?? name}
      icon={action.icon}
      look={look}
      keys={action.keys && showKeys(action.keys[0])}
      tip={tip}
      tipSide={tipSide}
      disabled={!enabled}
      pressed={checked}
      onClick={() => runAction(id)}
    />
  );
});
