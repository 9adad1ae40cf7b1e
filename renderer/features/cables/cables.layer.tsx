import type { ReactNode } from "react";
import type { BuiltCell } from "../../../shared/pipeline/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { CableObjects } from "./CableObjects.tsx";

export default function Cables({ built }: { built: BuiltCell }): ReactNode {
  return <CableObjects built={built} state={useView((view) => view.state)} />;
}
