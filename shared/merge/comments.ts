import { visit } from "jsonc-parser";

/** One value for each of the three versions of a file. */
export interface Sides<Value> {
  base?: Value;
  ours?: Value;
  theirs?: Value;
}

export function commentsIn(text = ""): string[] {
  const found: string[] = [];
  if (text.includes("/")) visit(text, { onComment: (at, length) => void found.push(text.slice(at, at + length)) });
  return found;
}

/** The comments that one side added, and that `kept` lacks. */
export function lostComments({ base, ours, theirs }: Sides<string>, kept: string): string[] {
  const known = new Set([...commentsIn(base), ...commentsIn(kept)]);
  return [...new Set([...commentsIn(ours), ...commentsIn(theirs)])].filter((comment) => !known.has(comment));
}

/** Adds comments to the end of the space that leads up to an entry or a bracket. */
export function withComments(space: string, comments: readonly string[]): string {
  const lineStart = /\n[ \t]*$/.exec(space)?.[0] ?? "\n";
  return space + comments.map((comment) => comment + lineStart).join("");
}

function changedSpace({ base, ours, theirs }: Sides<string>): string {
  if (ours === undefined || theirs === undefined) return ours ?? theirs ?? "";
  const [was, here, there] = [base, ours, theirs].map((text) => commentsIn(text).join("\n"));
  if (here === there) return ours === base ? theirs : ours;
  return here === was ? theirs : ours;
}

/** Merges spacing and comments that lead up to something. They never clash: two new comments are both kept. */
export function mergeSpace(sides: Sides<string>): string {
  const space = changedSpace(sides);
  return withComments(space, lostComments(sides, space));
}

/** The same for the rest of a line. */
export function mergeLineEnd(sides: Sides<string>): string {
  const space = changedSpace(sides);
  const comments = lostComments(sides, space);
  // A block comment inside a line comment could not be found again.
  const [block, line] = ["/*", "//"].map((start) => comments.filter((comment) => comment.startsWith(start)));
  return ["", ...block].join(" ") + space + ["", ...line].join(" ");
}
