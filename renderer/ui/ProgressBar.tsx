import type { ReactNode } from "react";
import css from "./ProgressBar.module.css";

/** Without a share it only shows that work is going on. */
export function ProgressBar({ label, share }: { label: string; share: number | undefined }): ReactNode {
  return <progress className={css.bar} aria-label={label} value={share} />;
}
