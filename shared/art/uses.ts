import type { Cell } from "../format/cell.ts";
import type { Finding, Step } from "../format/problem.ts";
import type { FileKey, Project } from "../format/project.ts";
import type { Style } from "../format/style.ts";
import { memoize } from "../util/memo.ts";

/** A place in a project that names a model or a picture. */
export interface ArtUse {
  /** The art's path in the project. */
  art: string;
  file: FileKey;
  path: Step[];
}

export function artOfStyle({ id, texture, normalMap, bracket, hangers }: Style): ArtUse[] {
  const uses: ArtUse[] = [];
  const use = (art: string | undefined, ...path: Step[]): void => {
    if (art !== undefined) uses.push({ art, file: "wiring", path: ["styles", { id }, ...path] });
  };
  use(texture, "texture");
  use(normalMap, "normalMap");
  if (bracket?.kind === "model") use(bracket.model, "bracket", "model");
  for (const [row, { kind, model, otherModels = [] }] of hangers.entries()) {
    if (kind !== "model") continue;
    use(model, "hangers", row, "model");
    for (const [index, other] of otherModels.entries()) use(other.model, "hangers", row, "otherModels", index, "model");
  }
  return uses;
}

export const artOfCell = memoize(({ id, cables }: Cell): ArtUse[] =>
  cables.flatMap(({ id: choice, hangers = [] }) =>
    hangers.map(
      (hung): ArtUse => ({
        art: hung.model,
        file: `cell/${id}`,
        path: ["cables", { id: choice }, "hangers", { id: hung.id }, "model"],
      }),
    ),
  ),
);

export const artOfProject = ({ styles, cells }: Pick<Project, "styles" | "cells">): ArtUse[] => [
  ...styles.flatMap(artOfStyle),
  ...cells.flatMap(artOfCell),
];

export const artPathsOf = (uses: readonly ArtUse[]): string[] => [...new Set(uses.map(({ art }) => art))].sort();

/** `faults` holds what is wrong with each file. All are warnings, since the cables are drawn without it. */
export function artFindings(uses: readonly ArtUse[], faults: ReadonlyMap<string, readonly string[]>): Finding[] {
  return uses.flatMap(({ art, file, path }) =>
    (faults.get(art) ?? []).map((message): Finding => ({ severity: "warning", rule: "model", file, path, message })),
  );
}

/** The same row, naming its art by other paths. */
export function withArtMoved(style: Style, move: (path: string) => string): Style {
  const moved = <Holder extends object>(holder: Holder, ...keys: (keyof Holder)[]): Holder => {
    const named = keys.filter((key) => holder[key] !== undefined);
    return { ...holder, ...Object.fromEntries(named.map((key) => [key, move(String(holder[key]))])) };
  };
  const hangers = style.hangers.map(({ otherModels, ...row }) => ({
    ...moved(row, "model"),
    ...(otherModels && { otherModels: otherModels.map((other) => moved(other, "model")) }),
  }));
  const bracket = style.bracket && { bracket: moved(style.bracket, "model") };
  return { ...moved(style, "texture", "normalMap"), hangers, ...bracket };
}
