import { readFile, realpath, stat } from "node:fs/promises";
import { basename, dirname } from "node:path";
import { decodeText } from "../../shared/format/encoding.ts";
import { LIMITS } from "../../shared/format/limits.ts";
import { formatProblem, type Problem } from "../../shared/format/problem.ts";
import { causeOfClash, keyPathOf } from "../../shared/merge/describeClash.ts";
import { markDifferences } from "../../shared/merge/markers.ts";
import { mergeFile, type Texts, UnmergeableError } from "../../shared/merge/mergeFile.ts";
import { count } from "../../shared/util/count.ts";
import { onFile } from "../fileError.ts";
import { writeInside } from "../writeFiles.ts";

export interface MergePaths {
  base: string;
  ours: string;
  theirs: string;
  /** The file's path in the repository. Git gives it, since the other three are then temporary. */
  name?: string;
}

const MOST_CLASHES_LISTED = 20;

async function bytesOf(path: string): Promise<Uint8Array> {
  const { size } = await stat(path);
  if (size > LIMITS.fileBytes) throw new Error(`it is over the limit of ${LIMITS.fileBytes / 2 ** 20} MB a file`);
  return readFile(path);
}

function merged(texts: Texts, paths: MergePaths): { text?: string; messages: string[] } {
  const file = paths.name ?? paths.ours;
  try {
    const { clashes, textWith } = mergeFile(texts);
    const ours = textWith(() => "ours");
    if (clashes.length === 0) return { text: ours, messages: [] };
    const problems = clashes
      .slice(0, MOST_CLASHES_LISTED)
      .map(
        (clash): Problem => ({ severity: "error", file, keyPath: keyPathOf(clash.path), message: causeOfClash(clash) }),
      );
    const summary = `${file}: ${count(clashes.length, "clash", "clashes")} marked; resolve in Spanwright or by hand`;
    const theirs = textWith(() => "theirs");
    return { text: markDifferences(ours, theirs), messages: [...problems.map(formatProblem), summary] };
  } catch (error) {
    if (!(error instanceof UnmergeableError)) throw error;
    const side = error.side === "ours" ? "our" : "their";
    const message = `${side} side cannot be merged: ${error.message}`;
    const problem = formatProblem({
      severity: "error",
      file: paths.name ?? paths[error.side],
      ...error.place,
      message,
    });
    // In a repository, a file without markers would pass for merged, and their work would be lost.
    return { text: paths.name && markDifferences(texts.ours, texts.theirs), messages: [problem] };
  }
}

async function replace(path: string, content: Uint8Array | string): Promise<void> {
  const real = await realpath(path);
  await writeInside(dirname(real), basename(real), content);
}

/** For sides that cannot be read as text. Latin-1 gives each byte a character, so every line keeps its bytes. */
async function markBytes({ ours, theirs }: MergePaths): Promise<void> {
  const [here, there] = await Promise.all(
    [ours, theirs].map((path) => onFile(path, "read", () => readFile(path, "latin1"))),
  );
  await replace(ours, Buffer.from(markDifferences(here, there), "latin1"));
}

/** Merges into `ours`, as UTF-8. Gives what keeps the merge from being finished, a line each. */
export async function runMergeDriver(paths: MergePaths): Promise<string[]> {
  const textOf = (side: keyof Texts): Promise<string> =>
    onFile(paths.name ? `${paths.name} (${side})` : paths[side], "read", () => bytesOf(paths[side]).then(decodeText));
  const [base, ours, theirs] = await Promise.all([textOf("base"), textOf("ours"), textOf("theirs")]).catch(
    async (error) => {
      if (paths.name) await markBytes(paths);
      throw error;
    },
  );
  const { text, messages } = merged({ base, ours, theirs }, paths);
  if (text && text !== ours) await replace(paths.ours, text);
  return messages;
}
