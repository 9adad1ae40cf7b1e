import { compareNames } from "../../../shared/layout/names.ts";

export const SEARCH_ID = "outliner-search";

export const focusSearch = (): void => document.getElementById(SEARCH_ID)?.focus();

export const byLabel = (a: { label: string }, b: { label: string }): number => compareNames(a.label, b.label);
