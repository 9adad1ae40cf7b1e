import { create } from "zustand";

export interface Task {
  id: number;
  label: string;
  /** Undefined until the work can tell. */
  share?: number;
  cancel?: () => void;
}

export interface TaskHandle {
  report(share: number): void;
  end(): void;
}

/** Work that is over sooner than this would only flash its bar. */
const UNSEEN_MS = 250;
let nextId = 0;

/** The long work that is going on in the background. */
export const useTasks = create<{ tasks: Task[] }>(() => ({ tasks: [] }));

export function beginTask(label: string, cancel?: () => void): TaskHandle {
  let task: Task = { id: nextId++, label, cancel };
  const timer = setTimeout(() => useTasks.setState(({ tasks }) => ({ tasks: [...tasks, task] })), UNSEEN_MS);
  const replace = (...replacement: Task[]): void => {
    const { tasks } = useTasks.getState();
    const index = tasks.findIndex(({ id }) => id === task.id);
    if (index >= 0) useTasks.setState({ tasks: tasks.toSpliced(index, 1, ...replacement) });
  };
  return {
    report(share) {
      task = { ...task, share };
      replace(task);
    },
    end() {
      clearTimeout(timer);
      replace();
    },
  };
}
