import type { StoreApi } from "zustand";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import { loadDocument } from "./document.ts";
import { resetProjectStores } from "./projectStore.ts";
import { showSubject, useView } from "./view.ts";

/** Starts something that runs for as long as a project is open. A feature's `*.service.ts` exports one as `service`. */
export type Service = (project: OpenProject) => void;

let installed: readonly Service[] = [];

export function installServices(services: readonly Service[]): void {
  installed = services;
}

/** The project in the editor, with everything that follows it. Disposing of it leaves nothing for the next one. */
export class OpenProject {
  private readonly cleanups: (() => void)[] = [];

  constructor(folder: string, loaded: LoadedProject, services: readonly Service[] = installed) {
    loadDocument(folder, loaded);
    for (const start of services) start(this);
    const [cell] = loaded.project.cells;
    useView.setState({ state: cell?.state ?? "taut" });
    showSubject(cell && { kind: "cell", id: cell.id });
  }

  onClose(cleanup: () => void): void {
    this.cleanups.push(cleanup);
  }

  /** Follows a store until the project closes. */
  watch<State>(store: Pick<StoreApi<State>, "subscribe">, listener: (now: State, before: State) => void): void {
    this.onClose(store.subscribe(listener));
  }

  dispose(): void {
    // The services see the subject go, so tools and workers stop as they do on any change of subject.
    showSubject(undefined);
    for (const cleanup of this.cleanups.splice(0).reverse()) cleanup();
    loadDocument(undefined);
    resetProjectStores();
  }
}
