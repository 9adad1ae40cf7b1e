import * as calls from "../../../shared/ipc/imports.ts";
import { call, listen } from "./bridge.ts";
import { gestureEnded, useDocument } from "./document.ts";
import { reportingFailure } from "./notices.ts";
import type { OpenProject } from "./OpenProject.ts";
import { beginTask } from "./tasks.ts";

/** What an import is doing now. Its share is undefined until the work can tell. */
export interface ImportStep {
  label: string;
  share?: number;
}

const running = new Set<RunningImport>();

/** One import, whose work is done by a worker of the main process. It ends with its project at the latest. */
export class RunningImport {
  readonly ticket = crypto.randomUUID();
  private readonly ending = new AbortController();
  private readonly begun = call(calls.beginImport, this.ticket);
  /** Shows the steps, in place of a bar over the viewport. */
  onStep?: (step: ImportStep) => void;

  constructor() {
    running.add(this);
  }

  whenEnded(react: () => void): void {
    this.ending.signal.addEventListener("abort", react);
  }

  end(): void {
    if (!running.delete(this)) return;
    this.ending.abort();
    void call(calls.endImport, this.ticket);
  }

  /** Shows the progress of one call to the worker. Throws if the import ends meanwhile, so its result is never used. */
  async step<Value>(label: string, work: (ticket: string) => Promise<Value>): Promise<Value> {
    const task = this.onStep ? undefined : beginTask(label, () => this.end());
    this.onStep?.({ label });
    const stopListening = listen(calls.importProgressed, ({ ticket, share }) => {
      if (ticket !== this.ticket) return;
      task?.report(share);
      this.onStep?.({ label, share });
    });
    try {
      await this.begun;
      const value = await work(this.ticket);
      this.ending.signal.throwIfAborted();
      return value;
    } finally {
      stopListening();
      task?.end();
    }
  }

  /** Throws if the import ends meanwhile. */
  async afterGesture(): Promise<void> {
    await gestureEnded();
    this.ending.signal.throwIfAborted();
  }

  /** Runs some of the import. A failure ends it, and is shown under `title`; being cancelled is none. */
  attempt<Value>(title: string, work: () => Promise<Value>): Promise<Value | undefined> {
    return reportingFailure(title, () =>
      work().catch((error) => {
        if (this.ending.signal.aborted) return undefined;
        this.end();
        throw error;
      }),
    );
  }

  /** Runs the rest of it. */
  finish<Value>(title: string, work: () => Promise<Value>): Promise<Value | undefined> {
    return this.attempt(title, work).finally(() => this.end());
  }
}

export function importsService(project: OpenProject): void {
  const endAll = (): void => {
    for (const each of running) each.end();
  };
  project.onClose(endAll);
  // After Save as, an import would go on writing into the folder that was left.
  project.watch(useDocument, ({ folder }, before) => folder === before.folder || endAll());
}
