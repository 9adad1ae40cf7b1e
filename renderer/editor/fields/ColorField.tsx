import { type ReactNode, useEffect, useRef, useState } from "react";
import type { Edit } from "../../../shared/edits/edit.ts";
import css from "../../ui/fields.module.css";
import { Row } from "../../ui/Section.tsx";
import { TextInput } from "../../ui/TextInput.tsx";
import { edit } from "../state/document.ts";
import { useLiveEdit } from "./useLiveEdit.ts";

const sixDigits = (color: string): string => (color.length === 4 ? color.replace(/\w/g, "$&$&") : color).toLowerCase();

export function ColorField({
  label,
  value,
  mixed,
  toEdit,
}: {
  label: string;
  value: string;
  mixed?: boolean;
  toEdit(color: string): Edit;
}): ReactNode {
  const name = `Change ${label.toLowerCase()}`;
  const live = useLiveEdit(name);
  const picker = useRef<HTMLInputElement>(null);
  const [fault, setFault] = useState<string>();
  // React's onChange fires on every move in the picker; only the DOM's own event says that it has closed.
  useEffect(() => {
    const input = picker.current;
    input?.addEventListener("change", live.end);
    return () => input?.removeEventListener("change", live.end);
  }, [live]);

  const commit = (text: string): string | undefined => {
    const digits = /^#?([0-9a-f]{3}|[0-9a-f]{6})$/i.exec(text.trim())?.[1];
    if (!digits) return "Type a colour such as #d9482b.";
    edit(name, toEdit(sixDigits(`#${digits}`)));
    return undefined;
  };
  return (
    <Row label={label} fault={fault}>
      <input
        ref={picker}
        type="color"
        className={css.swatch}
        data-mixed={mixed}
        aria-label={`${label} picker`}
        value={sixDigits(value)}
        onChange={({ target }) => target.value === sixDigits(value) || live.update(toEdit(target.value))}
        onBlur={live.end}
      />
      <TextInput label={label} mixed={mixed} value={value} onCommit={commit} onFault={setFault} />
    </Row>
  );
}
