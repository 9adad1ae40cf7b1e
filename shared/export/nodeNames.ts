import type { WireShape } from "../shapes/wire.ts";

/**
 * A name for each wire's node that no importer changes. Godot acts on `$col` in a name and on endings such as `-col`
 * and `_wheel2`, and most importers drop punctuation, so an id is cut down to plain letters and never ends the name.
 */
export function wireNodeNames(wires: readonly WireShape[]): string[] {
  const taken = new Set<string>();
  return wires.map(({ wire }) => {
    const plain = wire.id.replace(/[^A-Za-z0-9]+/g, "_").slice(0, 40);
    let name = `wire_${plain}_node`;
    for (let copy = 2; taken.has(name.toLowerCase()); copy++) name = `wire_${plain}_${copy}_node`;
    taken.add(name.toLowerCase());
    return name;
  });
}
