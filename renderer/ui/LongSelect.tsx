import { ChevronDown } from "lucide-react";
import { Popover } from "radix-ui";
import { type ReactNode, useState } from "react";
import type { ChoiceProps } from "./choices.tsx";
import { MIXED } from "./common.ts";
import css from "./fields.module.css";
import { SearchList } from "./SearchList.tsx";

/** Stands in for a `select` that has too many options to scroll through, or to put in the page. */
export function LongSelect<Value extends string>({
  label,
  value,
  options,
  mixed,
  onChange,
}: ChoiceProps<Value>): ReactNode {
  const [isOpen, setOpen] = useState(false);
  const choosable = isOpen ? options.filter(({ disabled }) => !disabled) : [];
  return (
    <Popover.Root open={isOpen} onOpenChange={setOpen}>
      <Popover.Trigger className={`${css.input} ${css.longSelect}`} aria-label={label}>
        <span>{mixed ? MIXED : (options.find((option) => option.value === value)?.label ?? `${value} (missing)`)}</span>
        <ChevronDown size={14} />
      </Popover.Trigger>
      <Popover.Portal>
        <Popover.Content className={css.longOptions} align="end" sideOffset={4} collisionPadding={8}>
          <SearchList
            label={`Find: ${label}`}
            placeholder="Type to find"
            items={choosable}
            first={Math.max(
              0,
              choosable.findIndex((option) => option.value === value),
            )}
            onChoose={(option) => {
              setOpen(false);
              if (mixed || option.value !== value) onChange(option.value);
            }}
          >
            {(option) => <span>{option.label}</span>}
          </SearchList>
        </Popover.Content>
      </Popover.Portal>
    </Popover.Root>
  );
}
