import { findById } from "../../../shared/util/ids.ts";
import { currentProject, gestureEnded } from "../../editor/state/document.ts";
import { loadMeshes, withMeshes } from "../../editor/state/meshes.ts";
import { beginTask } from "../../editor/state/tasks.ts";
import { type CellInput, cellInput } from "../../editor/stringing/cellJob.ts";
import { Background, type Thread } from "../../workers/Background.ts";

/** Long work on a level whose result becomes an edit. It shows its progress, with Cancel, and the latest run wins. */
export class LevelJob<Asked, Result> {
  private readonly label: string;
  private readonly worker: Background<CellInput & Asked, Result>;
  private latest: object | undefined;

  constructor(label: string, start: () => Thread) {
    this.label = label;
    this.worker = new Background(start);
  }

  /** The result for the cell as it is when this returns. Undefined if the run was cancelled, or the cell is gone. */
  async run(cellId: string, asked: Asked): Promise<Result | undefined> {
    const task = beginTask(this.label, () => this.stop());
    const cellNow = () => (this.latest === task ? findById(currentProject().cells, cellId) : undefined);
    this.latest = task;
    try {
      for (let cell = cellNow(); cell; cell = cellNow()) {
        const { recipes } = currentProject();
        await loadMeshes(currentProject(), cell);
        if (cellNow() !== cell) continue;
        const result = await this.worker.run(
          { ...cellInput(withMeshes(currentProject()), cell), ...asked },
          task.report,
        );
        await gestureEnded();
        if (cellNow() === cell && currentProject().recipes === recipes) return result;
      }
      return undefined;
    } finally {
      task.end();
      if (this.latest === task) this.stop();
    }
  }

  /** The worker goes too, with its copy of the level. */
  stop(): void {
    this.latest = undefined;
    this.worker.stop();
  }
}
