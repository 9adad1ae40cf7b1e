import type { ReactNode } from "react";
import css from "../../ui/hud.module.css";
import { useSelectionBox } from "./boxSelect.ts";

export default function SelectionBox(): ReactNode {
  const box = useSelectionBox((state) => state.box);
  if (!box) return null;
  const [[left, top], [right, bottom]] = [box.low, box.high];
  return <div className={css.selectionBox} style={{ left, top, width: right - left, height: bottom - top }} />;
}
