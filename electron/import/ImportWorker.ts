/// <reference types="electron-vite/node" />
import { causeOf, FileError } from "../../node/fileError.ts";
import { Thread } from "../../node/thread.ts";
import startWorker from "./import.worker.ts?nodeWorker";
import type { Jobs } from "./jobs.ts";

/** Decoding and fitting need a thread of their own, since the main one also carries the window's input. */
export class ImportWorker extends Thread<Jobs> {
  constructor(onProgress?: (share: number) => void) {
    super(startWorker({}), onProgress, (error) => new FileError(`The file could not be decoded: ${causeOf(error)}`));
  }

  /** It writes nothing, so it can be ended at any moment. */
  override end(why: Error = new FileError("The import was cancelled.")): Promise<void> {
    return super.end(why);
  }
}
