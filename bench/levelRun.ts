// Imports and strings one level in a process of its own: node levelRun.js SCENE FOLDER

import { readMeshes } from "../node/modelFiles.ts";
import { readFolder } from "../node/readFolder.ts";
import { saveChanges } from "../node/saveChanges.ts";
import { keepFiles, SceneFile } from "../node/sceneFiles.ts";
import { emptyCell } from "../shared/edits/project.ts";
import { readProject } from "../shared/format/readProject.ts";
import { planSave } from "../shared/format/writeProject.ts";
import { buildCell } from "../shared/pipeline/builtCell.ts";
import { meshPathsOfCell } from "../shared/pipeline/site.ts";
import { applyImport } from "../shared/sceneImport/applyImport.ts";
import { processorMs } from "./measure.ts";

const [path, folder] = process.argv.slice(2);
const [start, startBytes] = [processorMs(), process.memoryUsage.rss()];

const loaded = readProject((await readFolder(folder)).files);
const [scene, empty] = [new SceneFile(path), { ...emptyCell("City"), mess: 1 }];
const plan = await scene.plan(loaded.project, empty, { file: path });
await keepFiles(folder, await scene.files(plan.models));
const project = applyImport(empty, plan)(loaded.project);
await saveChanges(folder, planSave(loaded, project).changes);
const [cell] = project.cells;
const meshes = await readMeshes(folder, meshPathsOfCell(project, cell));
const cables = buildCell({ ...project, meshes }, cell).stringing.count;

const megabytes = (process.resourceUsage().maxRSS * 1024 - startBytes) / 2 ** 20;
console.log(JSON.stringify({ ms: processorMs() - start, megabytes, cables }));
