import type { FileChange } from "../../../shared/format/writeProject.ts";
import type { GuardedChange } from "../../../shared/ipc/project.ts";
import { mergeFile, UnmergeableError } from "../../../shared/merge/mergeFile.ts";

/** Undefined for a file that does not exist. */
type Text = string | undefined;

/** Both sides' changes to a file. Where they clash, `winner` has its way. */
function merged(base: Text, winner: Text, loser: Text): { text: Text; hasClash: boolean } {
  if (winner === base) return { text: loser, hasClash: false };
  if (loser === base || loser === winner) return { text: winner, hasClash: false };
  if (winner === undefined || loser === undefined) return { text: winner, hasClash: true };
  try {
    const { clashes, textWith } = mergeFile({ base: base ?? "", ours: winner, theirs: loser });
    return { text: textWith(() => "ours"), hasClash: clashes.length > 0 };
  } catch (error) {
    if (!(error instanceof UnmergeableError)) throw error;
    return { text: winner, hasClash: true };
  }
}

/**
 * A draft's change to a file, made again on top of all that has happened since. It wins over the disk, since the designer
 * has asked for it, and loses to an edit in this window, which is newer.
 */
export function replay(change: GuardedChange, onDisk: Text, inEditor: Text): FileChange & { isOverruled: boolean } {
  const recovered = merged(change.expected, change.text, onDisk).text;
  const { text, hasClash } = merged(onDisk, inEditor, recovered);
  return { path: change.path, text, isOverruled: hasClash };
}
