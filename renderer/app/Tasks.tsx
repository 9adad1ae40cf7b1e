import { X } from "lucide-react";
import type { ReactNode } from "react";
import { useTasks } from "../editor/state/tasks.ts";
import { Button } from "../ui/Button.tsx";
import css from "../ui/overlay.module.css";
import { ProgressBar } from "../ui/ProgressBar.tsx";

/** How far each piece of long work has got. */
export function Tasks(): ReactNode {
  return (
    <div className={css.tasks}>
      {useTasks(({ tasks }) => tasks).map(({ id, label, share, cancel }) => (
        <div key={id} className={css.task}>
          <span>{label}</span>
          <small>{share !== undefined && `${Math.floor(share * 100)}%`}</small>
          {cancel && <Button look="icon" icon={X} label="Cancel" onClick={cancel} />}
          <ProgressBar label={label} share={share} />
        </div>
      ))}
    </div>
  );
}
