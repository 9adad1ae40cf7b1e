import { readHeightImage } from "../../node/heightImage.ts";
import { freeModelPath, type ModelCopy, type ModelFiles, readModel, readProjectModel } from "../../node/modelFiles.ts";
import { faultsOfModel } from "../../node/modelProblems.ts";
import { readSceneFile, shapeGlb } from "../../node/sceneFiles.ts";
import type { Cell } from "../../shared/format/cell.ts";
import type { Project } from "../../shared/format/project.ts";
import type { ModelFit, PartsRequest, RecipeRequest } from "../../shared/ipc/models.ts";
import type { PlanRequest } from "../../shared/ipc/scenes.ts";
import type { Model } from "../../shared/models/model.ts";
import { modelParts, modelRecipe } from "../../shared/models/modelRecipe.ts";
import { voxelsOf } from "../../shared/models/voxels.ts";
import { type ImportPlan, planImport } from "../../shared/sceneImport/planImport.ts";
import { listingOf, type SceneListing, type SourceScene } from "../../shared/sceneImport/sourceScene.ts";

/** What an import's worker can be asked to do. It keeps what it has read, and never writes. */
export class Jobs {
  private readonly report: (share: number) => void;
  private scene: SourceScene | undefined;
  private model: ModelFiles | undefined;
  private fitted: ModelCopy | undefined;

  constructor(report: (share: number) => void) {
    this.report = report;
  }

  readonly readProjectModel = readProjectModel;
  readonly faultsOfModel = faultsOfModel;
  readonly readHeightImage = readHeightImage;

  async readModel(file: string): Promise<Model> {
    return (await readModel(file)).model;
  }

  async fitModel(folder: string, file: string, wanted: RecipeRequest | PartsRequest): Promise<ModelFit> {
    this.model ??= await readModel(file);
    const { name, files, model } = this.model;
    const path = this.fitted?.path ?? (await freeModelPath(folder, name));
    this.fitted = { name, files, path };
    if ("kind" in wanted) return { recipe: modelRecipe(model, { ...wanted, path }, this.report) };
    return { parts: modelParts(model, path, wanted, wanted.box, voxelsOf(model, wanted.box, this.report)) };
  }

  fittedModel(): ModelCopy {
    if (!this.fitted) throw new Error("No model has been fitted.");
    return this.fitted;
  }

  async readScene(path: string): Promise<SceneListing> {
    this.scene = await readSceneFile(path, this.report);
    return listingOf(this.scene);
  }

  planImport({ file, roles, document }: PlanRequest): ImportPlan {
    const { project, cell }: { project: Project; cell: Cell } = JSON.parse(document);
    return planImport(project, cell, { file, scene: this.loadedScene(), roles }, this.report);
  }

  shapeGlb(shape: string): Promise<Uint8Array> {
    return shapeGlb(this.loadedScene(), shape);
  }

  private loadedScene(): SourceScene {
    if (!this.scene) throw new Error("No scene has been read.");
    return this.scene;
  }
}
