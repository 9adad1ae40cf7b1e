import { GitMerge } from "lucide-react";
import type { ReactNode } from "react";
import { count } from "../../../shared/util/count.ts";
import { useDocument } from "../../editor/state/document.ts";
import { Button } from "../../ui/Button.tsx";
import css from "./merging.module.css";
import { conflictedFiles, openResolution } from "./resolution.ts";

/** Stays under the viewport for as long as any file has git's markers. */
export default function ConflictsPanel(): ReactNode {
  const files = useDocument(({ saved }) => conflictedFiles(saved));
  if (files.length === 0) return null;
  return (
    <section className={css.strip} aria-label="Merge conflicts">
      <GitMerge size={15} color="var(--warning)" />
      <p>
        A merge is unfinished in {files[0].path}
        {files.length > 1 && `, and in ${count(files.length - 1, "more file")}`}
      </p>
      <Button look="primary" label="Resolve…" onClick={() => openResolution(files[0])} />
    </section>
  );
}
