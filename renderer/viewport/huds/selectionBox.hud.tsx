import type { ReactNode } from "react";
import { useSelectionBox } from "../../tools/boxSelect.ts";
import css from "./hud.module.css";

export default function SelectionBox(): ReactNode {
  const box = useSelectionBox((state) => state.box);
  if (!box) return null;
  const [[left, top], [right, bottom]] = [box.low, box.high];
  return <div className={css.selectionBox} style={{ left, top, width: right - left, height: bottom - top }} />;
}
