import type { Scene } from "../../../shared/pipeline/builtCell.ts";
import { currentScene } from "../state/builtCell.ts";
import { useView } from "../state/view.ts";
import { cancelDrag } from "../tools/interaction.ts";

export const inCell = (): boolean => useView.getState().subject?.kind === "cell" && currentScene() !== undefined;

/** An action's `run` that needs the scene. A drag in progress is dropped first, since it began on an older document. */
export function withScene(run: (scene: Scene) => void): () => void {
  return () => {
    cancelDrag();
    const scene = currentScene();
    if (scene) run(scene);
  };
}
