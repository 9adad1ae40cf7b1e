import { type MessagePort, parentPort } from "node:worker_threads";
import { causeOf, FileError } from "../../node/fileError.ts";
import { ModelError } from "../../shared/models/model.ts";
import { type JobReply, type JobRequest, Jobs } from "./jobs.ts";

const port = parentPort as MessagePort;
const post = (reply: JobReply): void => port.postMessage(reply);

let percent = -1;
const jobs = new Jobs((share) => {
  if (Math.floor(share * 100) === percent) return;
  percent = Math.floor(share * 100);
  post({ share });
});

port.on("message", async ({ id, job, inputs }: JobRequest) => {
  try {
    post({ id, result: await Reflect.apply(jobs[job], jobs, inputs) });
  } catch (error) {
    post({ id, failure: causeOf(error), isBadInput: error instanceof FileError || error instanceof ModelError });
  }
});
