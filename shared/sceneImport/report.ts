/** What an import does, by the objects' names. */
export interface ImportReport {
  moved: string[];
  appeared: string[];
  vanished: string[];
  reshaped: string[];
  /** Those that held cables or wires which now have nothing to end on. */
  unmatched?: string[];
  ground: boolean;
}

const CHANGES = ["moved", "appeared", "vanished", "reshaped", "unmatched"] as const;
const MOST_NAMED = 6;

/** Such as "2 moved, 1 vanished". */
export function summaryOf(report: ImportReport): string {
  const counts = CHANGES.filter((change) => report[change]?.length).map(
    (change) => `${report[change]?.length} ${change}`,
  );
  return [...counts, ...(report.ground ? ["new ground"] : [])].join(", ") || "nothing changed";
}

/** A line for each kind of change, such as "Moved: Inn, Shed". */
export function detailsOf(report: ImportReport): string[] {
  return CHANGES.filter((change) => report[change]?.length).map((change) => {
    const names = report[change]?.toSorted() ?? [];
    const more = names.length > MOST_NAMED ? ` and ${names.length - MOST_NAMED} more` : "";
    return `${change[0].toUpperCase()}${change.slice(1)}: ${names.slice(0, MOST_NAMED).join(", ")}${more}`;
  });
}
