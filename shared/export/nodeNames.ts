import type { WireShape } from "../shapes/wire.ts";

/**
 * For each id, a name that no importer changes. Godot acts on `$col` in a name and on endings such as `-col` and
 * `_wheel2`, and most importers drop punctuation, so an id is cut down to plain letters and never ends the name.
 */
export function nodeNames(kind: string, ids: readonly string[]): string[] {
  const taken = new Set<string>();
  return ids.map((id) => {
    const plain = id.replace(/[^A-Za-z0-9]+/g, "_").slice(0, 40);
    let name = `${kind}_${plain}_node`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `${kind}_${plain}_${copy}_node`;
    taken.add(name.toLowerCase());
    return name;
  });
}

export function wireNodeNames(wires: readonly WireShape[]): string[] {
  const ids = wires.map(({ wire }) => wire.id);
  return nodeNames("wire", ids);
}
