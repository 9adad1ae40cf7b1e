/** Orders text by UTF-16 code units, which is the same in every locale. */
export const compareText = (a: string, b: string): number => (a < b ? -1 : a > b ? 1 : 0);

export const sortedById = <Item extends { id: string }>(items: readonly Item[]): Item[] =>
  items.toSorted((a, b) => compareText(a.id, b.id));

export const findById = <Item extends { id: string }>(
  items: readonly Item[],
  id: string | undefined,
): Item | undefined => items.find((item) => item.id === id);

export const indexById = <Item extends { id: string }>(items: readonly Item[]): Map<string, Item> =>
  new Map(items.map((item) => [item.id, item]));

export const displayName = (item: { id: string; name?: string }): string => item.name || item.id;

/** A readable stem and a random suffix, so that two people's additions never clash in a merge. */
export function newId(stem: string, random: () => number = Math.random): string {
  const slug = stem
    .toLowerCase()
    .replace(/[^\p{L}\p{N}]+/gu, "-")
    .slice(0, 32)
    .replace(/^-|-$/g, "");
  const suffix = Math.floor(random() * 36 ** 6).toString(36);
  return `${slug || "item"}-${suffix.padStart(6, "0")}`;
}

/** Inserting in sorted order tends to put two people's additions on different lines, so that they merge. */
export function insertSorted<Item extends { id: string }>(items: Item[], item: Item): void {
  const before = items.findIndex((other) => other.id > item.id);
  items.splice(before < 0 ? items.length : before, 0, item);
}

export function removeById<Item extends { id: string }>(items: Item[], id: string): void {
  const index = items.findIndex((item) => item.id === id);
  if (index >= 0) items.splice(index, 1);
}

/** Why an id cannot be the stem of a file's name on some system, if it cannot. */
export function whyNotAFileName(id: string): string | undefined {
  const illegal = [...id].find((letter) => letter < " " || '<>:"/\\|?*'.includes(letter));
  if (illegal !== undefined) return `Windows does not allow ${JSON.stringify(illegal)} in a file's name`;
  if (/^(con|prn|aux|nul|com\d|lpt\d) *(\.|$)/i.test(id)) return "Windows reserves that name for a device";
  if (new TextEncoder().encode(id).length > 200) return "it is over 200 bytes long";
  return undefined;
}

/** Two names with the same key are one file on Windows and macOS. */
export const fileNameKey = (name: string): string => name.normalize("NFC").toLowerCase();
