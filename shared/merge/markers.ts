import { diffArrays } from "diff";
import { applyEdits, type ParseError, parseTree, printParseErrorCode } from "jsonc-parser";
import type { Texts } from "./mergeFile.ts";
import type { Side } from "./mergeValues.ts";

/** Past this many differing lines, finding the shared ones takes too long, and all goes between one set of markers. */
const MOST_DIFFERING_LINES = 4_000;

/** One text with git's markers round each run of lines in which the two differ. */
export function markDifferences(ours: string, theirs: string): string {
  const [ourLines, theirLines] = [ours, theirs].map((text) => text.replace(/\r?\n$/, "").split(/\r?\n/));
  const parts = diffArrays(ourLines, theirLines, { maxEditLength: MOST_DIFFERING_LINES }) ?? [
    { removed: true, added: false, value: ourLines },
    { removed: false, added: true, value: theirLines },
  ];
  const lines = parts.flatMap(({ removed, added, value }, index) => {
    if (!removed && !added) return value;
    const opening = added && parts[index - 1]?.removed ? [] : ["<<<<<<< ours"];
    const closing = removed && parts[index + 1]?.added ? [] : [">>>>>>> theirs"];
    if (added) return [...opening, "=======", ...value, ...closing];
    return [...opening, ...value, ...(closing.length > 0 ? ["=======", ...closing] : [])];
  });
  return [...lines, ""].join(ours.includes("\r\n") ? "\r\n" : "\n");
}

export const hasMarkers = (text: string): boolean =>
  [/^<{7}/m, /^={7}/m, /^>{7}/m].every((marker) => marker.test(text));

export interface Unmarked extends Texts {
  /** What the markers call each side, such as a branch. */
  labels: Record<Side, string>;
}

/** A merge by lines can put an entry after what used to be the last one. */
function withMissingCommas(text: string): string {
  const errors: ParseError[] = [];
  parseTree(text, errors, { allowTrailingComma: true });
  const edits = errors.flatMap(({ error, offset }) => {
    const end = text.slice(0, offset).trimEnd().length;
    const isAfterComment = text.slice(text.lastIndexOf("\n", end - 1), end).includes("//");
    const edit = { offset: isAfterComment ? offset : end, length: 0, content: "," };
    return printParseErrorCode(error) === "CommaExpected" ? [edit] : [];
  });
  return applyEdits(text, edits);
}

const FOLLOWS = { "<": ["shared"], "|": ["ours"], "=": ["ours", "base"], ">": ["theirs"] };
const BEGINS = { "<": "ours", "|": "base", "=": "theirs", ">": "shared" } as const;

/** The file as each side would have it. There is a base only if every set of markers has one, as in git's diff3 style. */
export function unmark(text: string): Unmarked {
  const sides = { base: "", ours: "", theirs: "" };
  const labels = { ours: "", theirs: "" };
  let section: (typeof BEGINS)[keyof typeof BEGINS] = "shared";
  let [size, hasBase] = [0, true];
  for (const [index, line] of text.split(/(?<=\n)/).entries()) {
    const [, marker, sign, label = ""] = /^(([<|=>])\2{6,})(?: (.*))?\s*$/.exec(line) ?? [];
    // Longer markers are nested in a base that git made up. A line of signs outside any markers is a comment's.
    const isMarker = marker && (section === "shared" ? sign === "<" : marker.length === size);
    if (!isMarker) {
      for (const side of ["base", "ours", "theirs"] as const)
        if (section === side || section === "shared") sides[side] += line;
      continue;
    }
    const kind = sign as keyof typeof BEGINS;
    if (!FOLLOWS[kind].includes(section)) throw new Error(`the marker on line ${index + 1} is out of place`);
    if (kind === "=" && section === "ours") hasBase = false;
    if (kind === "<") labels.ours ||= label.trim();
    if (kind === ">") labels.theirs ||= label.trim();
    [section, size] = [BEGINS[kind], marker.length];
  }
  if (section !== "shared") throw new Error("the last set of markers is never closed");
  const [base, ours, theirs] = [sides.base, sides.ours, sides.theirs].map(withMissingCommas);
  return { base: hasBase ? base : undefined, ours, theirs, labels };
}
