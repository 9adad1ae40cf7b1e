export const SEARCH_ID = "outliner-search";

export const focusSearch = (): void => document.getElementById(SEARCH_ID)?.focus();

const collator = new Intl.Collator("en", { numeric: true, sensitivity: "base" });

export const byLabel = (a: { label: string }, b: { label: string }): number => collator.compare(a.label, b.label);
