import type { ComponentType } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import type { Subject } from "../state/view.ts";

/** A part of the inspector that is about the subject as a whole. Each `*.section.tsx` exports one as `section`. */
export interface SubjectSection {
  subject: Subject["kind"];
  order: number;
  Component: ComponentType<{ built: BuiltCell }>;
}

/** The first `order` that is about the whole subject. Sections before it add to what is said of the selection. */
export const WHOLE_SUBJECT = 10;
