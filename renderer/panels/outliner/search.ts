export const SEARCH_ID = "outliner-search";

export const focusSearch = (): void => document.getElementById(SEARCH_ID)?.focus();

/** Whether every word of the query is somewhere in the texts, in any letter case. */
export function matchesQuery(query: string, ...texts: (string | undefined)[]): boolean {
  if (query === "") return true;
  const all = texts.join(" ").toLowerCase();
  return query
    .toLowerCase()
    .split(/\s+/)
    .every((word) => all.includes(word));
}

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

export const byLabel = (a: { label: string }, b: { label: string }): number => collator.compare(a.label, b.label);
