import type { ReactNode } from "react";
import { Segments } from "../../ui/choices.tsx";
import { useKeymap } from "./keymap.ts";

const PRESETS = [
  { value: "spanwright", label: "Spanwright" },
  { value: "blender", label: "Blender" },
] as const;

export function PresetChoice(): ReactNode {
  const preset = useKeymap((keymap) => keymap.preset);
  return (
    <Segments
      label="Preset"
      value={preset}
      options={PRESETS}
      onChange={(next) => useKeymap.setState({ preset: next })}
    />
  );
}
