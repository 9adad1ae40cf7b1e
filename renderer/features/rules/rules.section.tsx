import type { ReactNode } from "react";
import { useEffect } from "react";
import { changeRules } from "../../../shared/edits/dressing.ts";
import { LIMITS } from "../../../shared/format/limits.ts";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { count } from "../../../shared/util/count.ts";
import { SliderField } from "../../editor/fields/SliderField.tsx";
import type { SubjectSection } from "../../editor/fields/section.ts";
import { Fact, Section } from "../../ui/Section.tsx";
import { useGhosts } from "../cables/index.ts";

const SLIDERS = [
  {
    key: "longest",
    label: "Longest",
    about: "The longest automatic cable, from end to end.",
    range: [1, LIMITS.longestCable],
    step: 1,
  },
  {
    key: "clearance",
    label: "Clearance",
    about: "The least height of an automatic cable over the ground.",
    range: [0, 12],
    limits: [0, 50],
    step: 0.1,
  },
  {
    key: "streetClearance",
    label: "Over streets",
    about: "The least height of an automatic cable over a street.",
    range: [0, 12],
    limits: [0, 50],
    step: 0.1,
  },
] as const;

const peek = (isPeeking: boolean) => (): void => useGhosts.setState({ isPeeking });

/** The dropped cables are shown for as long as one of its fields has the keys, as a slider has while it moves. */
function RulesSection({ built: { cell, layout, stringing } }: { built: BuiltCell }): ReactNode {
  const isPeeking = useGhosts((ghosts) => ghosts.isPeeking);
  useEffect(() => peek(false), []);
  return (
    // biome-ignore lint/a11y/noStaticElementInteractions: it only follows the focus of the fields inside it.
    <div onFocus={peek(true)} onBlur={peek(false)}>
      <Section title="Rules">
        {SLIDERS.map(({ key, ...slider }) => (
          <SliderField
            key={key}
            {...slider}
            unit="m"
            value={layout.rules[key]}
            toEdit={(value) => changeRules(cell.id, { [key]: value })}
          />
        ))}
        {isPeeking && (
          <Fact label="Dropped">
            {count(
              stringing.squares.reduce((sum, { dropped }) => sum + dropped.length, 0),
              "cable",
            )}
          </Fact>
        )}
      </Section>
    </div>
  );
}

export const section: SubjectSection = { subject: "cell", order: 15, Component: RulesSection };
