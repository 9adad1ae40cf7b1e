import { loadProjectArt } from "../../node/artFiles.ts";
import { planArtImport } from "../../node/artImport.ts";
import { readHeightImage } from "../../node/heightImage.ts";
import {
  freeModelPath,
  type ModelCopy,
  type ModelFiles,
  readMeshes,
  readModel,
  readProjectModel,
} from "../../node/modelFiles.ts";
import { faultsOfModel } from "../../node/modelProblems.ts";
import { SceneFile } from "../../node/sceneFiles.ts";
import { packStyle, planStyleImport } from "../../node/styleFile.ts";
import type { Cell } from "../../shared/format/cell.ts";
import type { Project } from "../../shared/format/project.ts";
import type { ModelFit, PartsRequest, RecipeRequest } from "../../shared/ipc/models.ts";
import type { LoadedScene, PlanRequest } from "../../shared/ipc/scenes.ts";
import type { StoredFile } from "../../shared/levelImport/levelFiles.ts";
import type { Model } from "../../shared/models/model.ts";
import { surfaceParts, surfaceRecipe } from "../../shared/models/surfaceRecipe.ts";
import type { ImportPlan } from "../../shared/sceneImport/planImport.ts";
import { listingOf } from "../../shared/sceneImport/sourceScene.ts";

/** What an import's worker can be asked to do. It keeps what it has read, and never writes. */
export class Jobs {
  private readonly report: (share: number) => void;
  private scene: SceneFile | undefined;
  private model: ModelFiles | undefined;
  private fitted: ModelCopy | undefined;

  constructor(report: (share: number) => void) {
    this.report = report;
  }

  readonly readProjectModel = readProjectModel;
  readonly readMeshes = readMeshes;
  readonly faultsOfModel = faultsOfModel;
  readonly readHeightImage = readHeightImage;
  readonly loadProjectArt = loadProjectArt;
  readonly planArtImport = planArtImport;
  readonly packStyle = packStyle;
  readonly planStyleImport = planStyleImport;

  async readModel(file: string): Promise<Model> {
    return (await readModel(file)).model;
  }

  async fitModel(folder: string, file: string, wanted: RecipeRequest | PartsRequest): Promise<ModelFit> {
    this.model ??= await readModel(file);
    const { name, files, model } = this.model;
    const path = this.fitted?.path ?? (await freeModelPath(folder, name));
    this.fitted = { name, files, path };
    if ("kind" in wanted) return { recipe: surfaceRecipe(model, { ...wanted, path }, this.report) };
    return { parts: surfaceParts(model, path, wanted, wanted.box, this.report) };
  }

  fittedModel(): ModelCopy {
    if (!this.fitted) throw new Error("No model has been fitted.");
    return this.fitted;
  }

  async readScene(path: string, asBoxes: boolean): Promise<LoadedScene> {
    this.scene = new SceneFile(path, this.report);
    if (asBoxes) return { boxes: listingOf(await this.scene.boxes()) };
    const { roots, warnings } = await this.scene.level();
    return { level: { roots, warnings } };
  }

  async sceneShapes(shapes: string[]): Promise<Model[]> {
    const { models } = await this.loadedScene().level();
    return shapes.flatMap((shape) => models.get(shape) ?? []);
  }

  planImport({ document, ...request }: PlanRequest): Promise<ImportPlan> {
    const { project, cell }: { project: Project; cell: Cell } = JSON.parse(document);
    return this.loadedScene().plan(project, cell, request);
  }

  sceneFiles(models: ImportPlan["models"]): Promise<StoredFile[]> {
    return this.loadedScene().files(models);
  }

  private loadedScene(): SceneFile {
    if (!this.scene) throw new Error("No scene has been read.");
    return this.scene;
  }
}
