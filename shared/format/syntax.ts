import { createScanner, type Node, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import { LIMITS } from "./limits.ts";

export interface SyntaxFault {
  offset: number;
  message: string;
}

const CAUSES: Record<string, string> = {
  InvalidSymbol: "this is not JSON; text needs straight double quotes",
  InvalidNumberFormat: "this is not a number",
  PropertyNameExpected: "expected a key in double quotes",
  ValueExpected: "expected a value",
  ColonExpected: 'expected ":"',
  CommaExpected: "expected a comma before this",
  CloseBraceExpected: 'expected "}"',
  CloseBracketExpected: 'expected "]"',
  EndOfFileExpected: "there is more text after the closing bracket",
  UnexpectedEndOfComment: "a comment is never closed",
  UnexpectedEndOfString: "a closing quote is missing",
  UnexpectedEndOfNumber: "a number is cut short",
  InvalidEscapeCharacter: "a backslash in text must be doubled",
};

/** Checked before parsing, because the parser recurses. */
function offsetOfDeepNesting(text: string): number | undefined {
  const scanner = createScanner(text, true);
  let depth = 0;
  while (scanner.getPosition() < text.length) {
    scanner.scan();
    const first = text[scanner.getTokenOffset()];
    if ((first === "{" || first === "[") && ++depth > LIMITS.nesting) return scanner.getTokenOffset();
    if (first === "}" || first === "]") depth = Math.max(0, depth - 1);
  }
  return undefined;
}

function duplicateKey(node: Node): SyntaxFault | undefined {
  const keys = node.type === "object" ? new Set<string>() : undefined;
  for (const child of node.children ?? []) {
    const key = child.children?.[0]?.value;
    if (keys?.has(key)) return { offset: child.offset, message: `the key "${key}" appears twice` };
    keys?.add(key);
    const fault = duplicateKey(child);
    if (fault) return fault;
  }
  return undefined;
}

/** Parses JSON that may have comments and trailing commas. */
export function parseSyntax(text: string): { tree: Node } | { fault: SyntaxFault } {
  const conflict = /(?<=^[ \t]*)(<{7}|={7}|>{7})(\s|$)/m.exec(text);
  const deep = offsetOfDeepNesting(text);
  if (deep !== undefined)
    return { fault: { offset: deep, message: `nested over the limit of ${LIMITS.nesting} deep` } };

  const errors: ParseError[] = [];
  const tree = parseTree(text, errors, { allowTrailingComma: true });
  if (tree && errors.length === 0) {
    const fault = duplicateKey(tree);
    return fault ? { fault } : { tree };
  }
  if (conflict) {
    return { fault: { offset: conflict.index, message: "merge-conflict markers: finish the merge in this file" } };
  }
  if (text.trim() === "") return { fault: { offset: 0, message: "the file is empty" } };
  const [{ error, offset, length }] = errors;
  const code = printParseErrorCode(error);
  const word = text.slice(offset, offset + length);
  if (/^-?(Infinity|NaN)?$/.test(word) && /^-?(Infinity|NaN)/.test(text.slice(offset, offset + 9))) {
    return { fault: { offset, message: "a number must be finite" } };
  }
  const cause = CAUSES[code] ?? "this character is not allowed in JSON text";
  return { fault: { offset, message: offset >= text.length ? `the file ends too soon: ${cause}` : cause } };
}

export function lineAndColumn(text: string, offset: number): { line: number; column: number } {
  const lines = text.slice(0, offset).split(/\r\n|\r|\n/);
  return { line: lines.length, column: lines[lines.length - 1].length + 1 };
}
