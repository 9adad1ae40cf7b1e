import { Eye, EyeOff, LockKeyhole, LockOpen } from "lucide-react";
import type { ReactNode } from "react";
import type { Selected } from "../../editor/state/view.ts";
import { isHidden, isLocked, setHidden, setLocked, useVisibility } from "../../editor/state/visibility.ts";
import { Button } from "../../ui/Button.tsx";

/** The eye and the padlock of a row, or of a heading or a group, for all that is in it. */
export function Switches({ things }: { things: readonly Selected[] }): ReactNode {
  const visibility = useVisibility();
  const [hidden, locked] = [isHidden, isLocked].map((test) => things.every((thing) => test(thing, visibility)));
  return (
    <>
      <Button
        look="icon"
        icon={locked ? LockKeyhole : LockOpen}
        label={locked ? "Unlock" : "Lock"}
        pressed={locked}
        onClick={() => setLocked(things, !locked)}
      />
      <Button
        look="icon"
        icon={hidden ? EyeOff : Eye}
        label={hidden ? "Show" : "Hide"}
        pressed={hidden}
        onClick={() => setHidden(things, !hidden)}
      />
    </>
  );
}
