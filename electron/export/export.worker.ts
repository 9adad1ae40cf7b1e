import { once } from "node:events";
import { type MessagePort, parentPort, workerData } from "node:worker_threads";
import { exportProject } from "../../shared/export/exportProject.ts";
import { readProject } from "../../shared/format/readProject.ts";
import { readProjectModel } from "../files/modelFiles.ts";
import type { ExportJob, WorkerMessage } from "./exportInWorker.ts";

const port = parentPort as MessagePort;
const post = (message: WorkerMessage): void => port.postMessage(message);
const { project, request } = workerData as ExportJob;

const report = await exportProject(readProject(project.files, project.unreadable), request, {
  readModel: (path) => readProjectModel(project.folder, path),
  onProgress: (progress) => post({ progress }),
  async write(cell) {
    post({ cell });
    // Waiting until it is written keeps a slow disk from filling the memory.
    await once(port, "message");
  },
});
post({ report });
