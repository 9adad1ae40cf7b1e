import type { ReactNode } from "react";
import type { Scene } from "../../../shared/pipeline/builtCell.ts";
import { useView } from "../../editor/state/view.ts";
import { CableObjects } from "./CableObjects.tsx";

export default function Cables({ scene }: { scene: Scene }): ReactNode {
  return <CableObjects scene={scene} state={useView((view) => view.state)} />;
}
