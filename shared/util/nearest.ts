import { distance } from "fastest-levenshtein";

/** Each spelling of `word` that has two neighbouring letters swapped. */
const swapsOf = (word: string): string[] =>
  Array.from({ length: word.length - 1 }, (_, i) => word.slice(0, i) + word[i + 1] + word[i] + word.slice(i + 2));

/** Edits between two words. One swap of neighbours counts as one edit, where the library would count two. */
function editDistance(word: string, option: string): number {
  const edits = distance(word, option);
  if (edits < 2 || edits > 3) return edits;
  return Math.min(edits, ...swapsOf(word).map((swapped) => 1 + distance(swapped, option)));
}

const LONGEST_COMPARED = 100;

/** The option that `word` is probably a misspelling of. */
export function nearestMatch(word: string, options: Iterable<string>): string | undefined {
  if (word.length > LONGEST_COMPARED) return undefined;
  let best: string | undefined;
  let least = word.length > 4 ? 3 : 2;
  for (const option of options) {
    if (Math.abs(option.length - word.length) >= least) continue;
    const edits = editDistance(word.toLowerCase(), option.toLowerCase());
    // A slip seldom hits the first letter as well: "notes" is not a try at "zones".
    if (edits > 1 && word[0].toLowerCase() !== option[0]?.toLowerCase()) continue;
    if (edits < least) [best, least] = [option, edits];
  }
  return best;
}

/** The end of a message about an unknown word. */
export function didYouMean(word: string, options: Iterable<string>): string {
  const match = nearestMatch(word, options);
  return match === undefined ? "" : `; did you mean "${match}"?`;
}
