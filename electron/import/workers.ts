import { FileError } from "../../node/fileError.ts";
import { importProgressed } from "../../shared/ipc/imports.ts";
import { type Editor, openFolderOf, send } from "../shell/editor.ts";
import { ImportWorker } from "./ImportWorker.ts";

interface Import {
  /** The folder of the project in which the import began. */
  folder: string;
  worker: ImportWorker;
  report(share: number): void;
}

const imports = new Map<string, Import>();

/** Each import has a worker to itself, so that cancelling it stops no other. */
export function beginImport(ticket: string, editor: Editor): void {
  const report = (share: number): void => send(editor, importProgressed, { ticket, share });
  imports.set(
    ticket,
    imports.get(ticket) ?? { folder: openFolderOf(editor), worker: new ImportWorker(report), report },
  );
}

export function importOf(ticket: string): Import {
  const found = imports.get(ticket);
  if (!found) throw new FileError("The import was cancelled.");
  return found;
}

export function endImport(ticket: string): void {
  imports.get(ticket)?.worker.end();
  imports.delete(ticket);
}

/** Ends every import. A page that has crashed cannot end the ones that it began. */
export function endImports(): void {
  for (const ticket of imports.keys()) endImport(ticket);
}

const IDLE_MS = 15_000;
let reader: ImportWorker | undefined;
let idleTimer: NodeJS.Timeout | undefined;

/** The one worker that reads a project's own models, which may be thousands. Its memory is freed when it has no work. */
export function modelReader(): ImportWorker {
  if (!reader || reader.hasEnded) reader = new ImportWorker();
  clearTimeout(idleTimer);
  idleTimer = setTimeout(() => (reader?.isIdle ? reader.end() : modelReader()), IDLE_MS).unref();
  return reader;
}
