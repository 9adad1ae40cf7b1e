import type { Node } from "jsonc-parser";

/** One entry of a JSON list or object, with the comments and spacing that belong to it. */
export interface Slot {
  /** From the end of the previous entry's line up to this entry. */
  before: string;
  body: string;
  /** Between the entry and its comma. */
  beforeComma: string;
  /** A comment on the rest of the entry's last line. */
  after: string;
}

export interface Container {
  /** The opening bracket, and a comment on the rest of its line. */
  open: string;
  slots: Slot[];
  trailingComma: boolean;
  /** All that follows the last entry's line, and the closing bracket. */
  close: string;
}

const UP_TO_COMMA = /^(?:\s|\/\/[^\r\n]*(?=[\r\n])|\/\*(?:[^*]|\*(?!\/))*\*\/)*(?=,)/;
const COMMENT_TO_LINE_END = /^(?:[ \t]|\/\*(?:[^*\n]|\*(?!\/))*\*\/)*(?:\/\/[^\r\n]*)?(?=[\r\n])/;

/** Cuts a list or an object into slots. Joining them gives the same text back. */
export function splitContainer(text: string, node: Node): Container {
  const children = node.children ?? [];
  const end = node.offset + node.length - 1;
  let gap = text.slice(node.offset + 1, children[0]?.offset ?? end);
  const takeFromGap = (pattern: RegExp): string | undefined => {
    const taken = pattern.exec(gap)?.[0];
    gap = gap.slice(taken?.length ?? 0);
    return taken;
  };

  const open = text[node.offset] + (takeFromGap(COMMENT_TO_LINE_END) ?? "");
  let trailingComma = false;
  const slots = children.map((child, i): Slot => {
    const before = gap;
    const childEnd = child.offset + child.length;
    gap = text.slice(childEnd, children[i + 1]?.offset ?? end);
    const beforeComma = takeFromGap(UP_TO_COMMA);
    trailingComma = takeFromGap(/^,/) !== undefined;
    const after = takeFromGap(COMMENT_TO_LINE_END) ?? "";
    return { before, body: text.slice(child.offset, childEnd), beforeComma: beforeComma ?? "", after };
  });
  return { open, slots, trailingComma, close: gap + text[end] };
}

export function joinContainer({ open, slots, trailingComma, close }: Container, newline: string): string {
  let text = open;
  let inComment = open.includes("//");
  const append = (piece: string): void => {
    // Whatever now follows a line comment must start a new line.
    text += inComment && !/^[\r\n]/.test(piece) ? newline + piece : piece;
  };
  slots.forEach((slot, i) => {
    const comma = i < slots.length - 1 || trailingComma ? "," : "";
    append(slot.before + slot.body + slot.beforeComma + comma + slot.after);
    inComment = slot.after.includes("//");
  });
  append(close);
  return text;
}
