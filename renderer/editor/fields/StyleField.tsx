import type { ReactNode } from "react";
import { allStyles, findStyle } from "../../../shared/layout/builtIn.ts";
import { SelectField } from "../../ui/choices.tsx";
import { capitalised } from "../../ui/words.ts";
import { useProject } from "../state/document.ts";

/** No id can be this. */
const INHERITED = "//";

interface Props {
  value: string | undefined;
  mixed?: boolean;
  onChange(style: string | undefined): void;
}

/** A style in place of the one that a thing would have from its zone or its cell. */
export function StyleField({ value, mixed, onChange }: Props): ReactNode {
  const { styles } = useProject();
  const options = allStyles(styles).map(({ id, name }) => ({ value: id, label: name || capitalised(id) }));
  return (
    <SelectField
      label="Own style"
      value={value === undefined ? INHERITED : (findStyle(styles, value)?.id ?? value)}
      mixed={mixed}
      options={[{ value: INHERITED, label: "None" }, ...options]}
      onChange={(style) => onChange(style === INHERITED ? undefined : style)}
    />
  );
}
