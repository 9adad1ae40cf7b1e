import { create } from "zustand";
import { useDocument } from "./document.ts";
import type { OpenProject } from "./OpenProject.ts";

export interface Notice {
  id: number;
  tone: "done" | "warning" | "error";
  title: string;
  detail?: string;
  /** A warning that no edit answers. */
  lasting?: boolean;
  /** It takes the place of any other on its topic. Without one, its title is its topic. */
  topic?: string;
}

const SHOWN_FOR_MS = 5_000;
const MOST_SHOWN = 4;
let nextId = 0;

export const useNotices = create<{ notices: Notice[] }>(() => ({ notices: [] }));

export function dismiss(id: number): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.id !== id) }));
}

/** Takes back a notice that no longer holds. */
export function withdraw(title: string): void {
  useNotices.setState(({ notices }) => ({ notices: notices.filter((notice) => notice.title !== title) }));
}

/** A warning is about the project as it was, so the next edit, undo or change on disk takes it away. */
export function noticesService(project: OpenProject): void {
  function withdrawWarnings(): void {
    for (const { id, tone, lasting } of useNotices.getState().notices) if (tone === "warning" && !lasting) dismiss(id);
  }
  project.watch(useDocument, ({ history }, before) => history.present === before.history.present || withdrawWarnings());
  project.onClose(withdrawWarnings);
  withdrawWarnings();
}

const topicOf = ({ topic, title }: Notice): string => topic ?? title;

function show(notice: Notice): void {
  useNotices.setState(({ notices }) => ({
    notices: [...notices.filter((other) => topicOf(other) !== topicOf(notice)), notice].slice(-MOST_SHOWN),
  }));
  if (notice.tone === "done") setTimeout(() => dismiss(notice.id), SHOWN_FOR_MS);
}

/** Good news goes by itself, and an error stays until it is dismissed. */
export const notify = (tone: Notice["tone"], title: string, detail?: string, lasting = false): void =>
  show({ id: nextId++, tone, title, detail, lasting });

/** Good news of a command that is often repeated, whose notices would otherwise pile up over the inspector. */
export const notifyLatest = (topic: string, title: string, detail?: string): void =>
  show({ id: nextId++, tone: "done", title, detail, topic });

/** For something that was left behind or lost, which the user must not miss. It stays until it is dismissed. */
export const warnOfLoss = (title: string, detail: string): void => notify("warning", title, detail, true);

/** Runs some work and, if it fails, shows the cause under `title`. */
export async function reportingFailure<Value>(title: string, work: () => Promise<Value>): Promise<Value | undefined> {
  try {
    return await work();
  } catch (error) {
    notify("error", title, error instanceof Error ? error.message : String(error));
    return undefined;
  }
}
