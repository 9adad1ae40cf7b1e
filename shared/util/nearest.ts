/** Edits between two words, where swapping neighbours counts as one. */
function editDistance(a: string, b: string): number {
  const rows = [Array.from({ length: b.length + 1 }, (_, j) => j)];
  for (let i = 1; i <= a.length; i++) {
    const row = [i];
    for (let j = 1; j <= b.length; j++) {
      row[j] = Math.min(rows[i - 1][j] + 1, row[j - 1] + 1, rows[i - 1][j - 1] + (a[i - 1] === b[j - 1] ? 0 : 1));
      if (i > 1 && j > 1 && a[i - 1] === b[j - 2] && a[i - 2] === b[j - 1]) {
        row[j] = Math.min(row[j], rows[i - 2][j - 2] + 1);
      }
    }
    rows.push(row);
  }
  return rows[a.length][b.length];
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
