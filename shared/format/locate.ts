import { findNodeAtLocation, type Node, parseTree } from "jsonc-parser";
import type { Place, Step } from "./problem.ts";
import type { ProjectFile } from "./project.ts";
import { lineAndColumn } from "./syntax.ts";

function indexOfId(list: Node | undefined, id: string): number {
  return list?.children?.findIndex((entry) => String(findNodeAtLocation(entry, ["id"])?.value) === id) ?? -1;
}

/** Returns a function that finds where a path stands in the file, or as much of the path as exists. */
export function locator(file: ProjectFile, parsed?: Node): (path: readonly Step[]) => Place {
  const tree = parsed ?? parseTree(file.text, [], { allowTrailingComma: true });
  return (path) => {
    let node = tree;
    let offset = tree?.offset ?? 0;
    let keyPath = "";
    for (const step of path) {
      const key = typeof step === "object" ? indexOfId(node, step.id) : step;
      node = node && key !== -1 ? findNodeAtLocation(node, [key]) : undefined;
      offset = node?.offset ?? offset;
      if (typeof key === "string") keyPath += keyPath ? `.${key}` : key;
      else keyPath += `[${typeof step === "object" ? JSON.stringify(step.id) : key}]`;
    }
    return { file: file.path, ...lineAndColumn(file.text, offset), keyPath };
  };
}
