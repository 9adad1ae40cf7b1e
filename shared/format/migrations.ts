/** Turns the value of a file at `path` from one format into the next. */
export type Migration = (value: Record<string, unknown>, path: string) => Record<string, unknown>;

/** Entry n - 1 takes format n to n + 1. Adding one raises the format, and needs a fixture in fixtures/version-N. */
export const MIGRATIONS: readonly Migration[] = [];

/** Brings a file's value up to the newest format. One that is current, newer or without a version is left as it is. */
export function migrate(
  value: Record<string, unknown>,
  path: string,
  migrations = MIGRATIONS,
): Record<string, unknown> {
  const from = typeof value.version === "object" ? Number.NaN : Number(value.version);
  if (!Number.isInteger(from) || from < 1) return value;
  return migrations.slice(from - 1).reduce((old, step, i) => ({ ...step(old, path), version: from + i + 1 }), value);
}
