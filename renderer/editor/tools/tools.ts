import { currentBuiltCell } from "../state/builtCell.ts";
import { useView } from "../state/view.ts";
import type { Tool } from "./tool.ts";

const modules = import.meta.glob<{ tool: Tool }>("../../features/*/*.tool.tsx", { eager: true });

export const allTools = (): Tool[] =>
  Object.values(modules)
    .map(({ tool }) => tool)
    .sort((a, b) => a.order - b.order);

export const toolById = (id: string): Tool => allTools().find((tool) => tool.id === id) ?? allTools()[0];

export function isAvailable({ subjects }: Tool): boolean {
  const { subject } = useView.getState();
  return subject !== undefined && currentBuiltCell() !== undefined && subjects.includes(subject.kind);
}
