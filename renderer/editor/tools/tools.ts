import { currentBuiltCell } from "../state/builtCell.ts";
import { useView } from "../state/view.ts";
import { TOOL_GROUPS, type Tool } from "./tool.ts";

let tools: Tool[] = [];

/** Counts from 0, which is for the tools without a group. */
export const groupNumber = ({ group }: Tool): number => (group ? TOOL_GROUPS.indexOf(group) + 1 : 0);

export function installTools(installed: readonly Tool[]): void {
  tools = installed.toSorted((a, b) => groupNumber(a) - groupNumber(b) || a.order - b.order);
}

export const allTools = (): Tool[] => tools;

export const toolById = (id: string): Tool => allTools().find((tool) => tool.id === id) ?? allTools()[0];

export function isAvailable({ subjects }: Tool): boolean {
  const { subject } = useView.getState();
  return subject !== undefined && currentBuiltCell() !== undefined && subjects.includes(subject.kind);
}
