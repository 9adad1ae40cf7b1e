import { create } from "zustand";
import type { LoadedProject } from "../../../shared/format/readProject.ts";
import { openingProgressed, type ProjectFolder } from "../../../shared/ipc/project.ts";
import { listen } from "../../editor/state/bridge.ts";
import { parseProject } from "./parsing.ts";

/** Set while a project is slow to open. */
export const useOpening = create<{ share?: number }>(() => ({}));

const UNSEEN_MS = 200;
/** How much of the bar is for reading the disk. The rest is for parsing. */
const READING = 0.3;

/** Reads and parses the project that `opener` gives. `afterRead` is called between the two. */
export async function loadProject(
  opener: () => Promise<ProjectFolder | undefined>,
  afterRead: () => void,
): Promise<{ read: ProjectFolder; loaded: LoadedProject } | undefined> {
  let latest = 0;
  let timer: ReturnType<typeof setTimeout> | undefined;
  function report(share: number): void {
    latest = share;
    timer ??= setTimeout(() => useOpening.setState({ share: latest }), UNSEEN_MS);
    if (useOpening.getState().share !== undefined) useOpening.setState({ share });
  }
  const stopListening = listen(openingProgressed, (share) => report(share * READING));
  try {
    const read = await opener();
    if (!read) return undefined;
    afterRead();
    return { read, loaded: await parseProject(read, (share) => report(READING + share * (1 - READING))) };
  } finally {
    stopListening();
    clearTimeout(timer);
    useOpening.setState({ share: undefined });
  }
}
