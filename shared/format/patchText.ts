import { type Node, parseTree } from "jsonc-parser";
import { idOf, isRecord, own } from "./jsonValues.ts";
import { definedEntries, printJson, printOnOneLine } from "./printJson.ts";
import { type Container, joinContainer, type Slot, splitContainer } from "./slots.ts";

export function sameValue(a: unknown, b: unknown): boolean {
  if (a === b) return true;
  if (Array.isArray(a) && Array.isArray(b)) return a.length === b.length && a.every((item, i) => sameValue(item, b[i]));
  if (!isRecord(a) || !isRecord(b)) return false;
  return [...Object.keys(a), ...Object.keys(b)].every((key) => sameValue(own(a, key), own(b, key)));
}

/** For each entry of `after`, the index of the entry of `before` that it continues, if any. */
function matchEntries(before: unknown[], after: unknown[]): (number | undefined)[] {
  if ([...before, ...after].every((item) => idOf(item) !== undefined)) {
    const indices = new Map(before.map((item, i) => [idOf(item), i]));
    return after.map((item) => indices.get(idOf(item)));
  }
  if (before.length === after.length) return after.map((_, i) => i);
  let from = 0;
  return after.map((item) => {
    const found = before.findIndex((other, i) => i >= from && sameValue(other, item));
    if (found < 0) return undefined;
    from = found + 1;
    return found;
  });
}

/**
 * Rewrites `text`, which reads as `before`, so that it reads as `after`. Only what differs is touched: comments,
 * unknown keys, spacing and the spelling of other values stay. jsonc-parser's own `modify` parses again for each
 * change, reformats the lines around it and can take a neighbour's comment with a removed entry.
 */
export function patchText(text: string, before: unknown, after: unknown, parsed?: Node): string {
  const newline = text.includes("\r\n") ? "\r\n" : "\n";
  const step = /^[ \t]+(?=")/m.exec(text)?.[0] ?? "  ";
  const indentAt = (offset: number): string =>
    /^[ \t]*/.exec(text.slice(text.lastIndexOf("\n", offset) + 1, offset))?.[0] ?? "";
  const print = (value: unknown, indent: string): string =>
    printJson(value, indent || step, step).replaceAll("\n", newline);

  function newSlot(node: Node, container: Container, key: string | undefined, value: unknown): Slot {
    const prefix = key === undefined ? "" : `${JSON.stringify(key)}: `;
    const last = container.slots.findLastIndex((slot) => slot.before.includes("\n"));
    const sibling = node.children?.[last];
    if (!sibling) return { before: " ", body: prefix + printOnOneLine(value), beforeComma: "", after: "" };
    const indent = indentAt(sibling.offset);
    return { before: newline + indent, body: prefix + print(value, indent), beforeComma: "", after: "" };
  }

  function patchObject(node: Node, old: Record<string, unknown>, now: Record<string, unknown>): string {
    const container = splitContainer(text, node);
    const written = new Set<string>();
    const kept = container.slots.flatMap((slot, i): Slot[] => {
      const [keyNode, valueNode] = node.children?.[i].children ?? [];
      const [was, is] = [own(old, keyNode.value), own(now, keyNode.value)];
      written.add(keyNode.value);
      if (is === undefined) return was === undefined ? [slot] : [];
      return [{ ...slot, body: text.slice(keyNode.offset, valueNode.offset) + patch(valueNode, was, is) }];
    });
    const added = definedEntries(now)
      .filter(([key, value]) => !written.has(key) && !sameValue(own(old, key), value))
      .map(([key, value]) => newSlot(node, container, key, value));
    return joinContainer({ ...container, slots: [...kept, ...added] }, newline);
  }

  function patchList(node: Node, old: unknown[], now: unknown[]): string {
    const container = splitContainer(text, node);
    if (old.length === 0 && !/\/[/*]/.test(container.open + container.close)) return print(now, indentAt(node.offset));
    const slots = matchEntries(old, now).map((index, i): Slot => {
      const child = index === undefined ? undefined : node.children?.[index];
      if (index === undefined || !child) return newSlot(node, container, undefined, now[i]);
      return { ...container.slots[index], body: patch(child, old[index], now[i]) };
    });
    // In a list on one line, only the first entry has no space before it.
    if (container.slots[0]?.before === "" && old.length !== now.length) {
      for (const [i, slot] of slots.entries()) if (/^ ?$/.test(slot.before)) slot.before = i === 0 ? "" : " ";
    }
    const emptied = slots.length === 0;
    const close = emptied && container.close.trim() === "]" ? "]" : container.close;
    return joinContainer({ ...container, slots, close }, newline);
  }

  function patch(node: Node, old: unknown, now: unknown): string {
    if (sameValue(old, now)) return text.slice(node.offset, node.offset + node.length);
    if (node.type === "object" && isRecord(old) && isRecord(now)) return patchObject(node, old, now);
    if (node.type === "array" && Array.isArray(old) && Array.isArray(now)) return patchList(node, old, now);
    return print(now, indentAt(node.offset));
  }

  const root = parsed ?? parseTree(text, [], { allowTrailingComma: true });
  if (!root) return `${printJson(after)}\n`;
  return text.slice(0, root.offset) + patch(root, before, after) + text.slice(root.offset + root.length);
}
