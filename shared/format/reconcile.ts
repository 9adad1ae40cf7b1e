import { sortedById } from "../util/ids.ts";
import { sameValue } from "./patchText.ts";
import type { FileKey, Project } from "./project.ts";
import { isUnreadable, type LoadedProject } from "./readProject.ts";

/** What each file holds of a project. */
type Contents = Map<FileKey, unknown>;

function contentsOf({ styles, recipes, cells, ...manifest }: Project): Contents {
  return new Map<FileKey, unknown>([
    ["manifest", manifest],
    ["wiring", styles],
    ...recipes.map((recipe): [FileKey, unknown] => [`recipe/${recipe.id}`, recipe]),
    ...cells.map((cell): [FileKey, unknown] => [`cell/${cell.id}`, cell]),
  ]);
}

/**
 * Returns the object in `known` that has equal content, if any, since the saved state and every cache compare by
 * identity.
 */
function projectOf(contents: Contents, known: readonly Project[]): Project {
  const listed = <Item extends { id: string }>(prefix: string, like: Item[]): Item[] => {
    const items = sortedById(
      [...contents].flatMap(([key, value]) => (key.startsWith(prefix) && value ? [value as Item] : [])),
    );
    return sameValue(items, like) ? like : items;
  };
  const project: Project = {
    ...(contents.get("manifest") as Pick<Project, "name">),
    styles: contents.get("wiring") as Project["styles"],
    recipes: listed("recipe/", known[0].recipes),
    cells: listed("cell/", known[0].cells),
  };
  return known.find((other) => sameValue(other, project)) ?? project;
}

export interface Reconciled {
  /** The project as it now stands on disk. A file that has become unreadable keeps its last good content. */
  saved: LoadedProject;
  /** The unsaved edits on top of that, with every clash settled for the editor, or for the disk. */
  keepingMine: Project;
  takingTheirs: Project;
  /** The files that were changed on both sides, differently. */
  clashes: FileKey[];
}

/** Merges, file by file, what changed on disk since `saved` with what changed in the editor. */
export function reconcile(saved: LoadedProject, edited: Project, disk: LoadedProject): Reconciled {
  const [base, mine, theirs] = [saved.project, edited, disk.project].map(contentsOf);
  const sources = new Map(disk.sources);
  for (const [key, source] of saved.sources) {
    if (!isUnreadable(disk, source.path) || sources.has(key)) continue;
    theirs.set(key, base.get(key));
    sources.set(key, source);
  }

  const [keepingMine, takingTheirs]: Contents[] = [new Map(), new Map()];
  const clashes: FileKey[] = [];
  for (const key of new Set([...base.keys(), ...mine.keys(), ...theirs.keys()])) {
    if (sameValue(theirs.get(key), base.get(key))) theirs.set(key, base.get(key));
    const [was, here, there] = [base, mine, theirs].map((contents) => contents.get(key));
    const isMineOnly = !sameValue(here, was) && !sameValue(here, there);
    const clashing = isMineOnly && there !== was;
    if (clashing) clashes.push(key);
    keepingMine.set(key, isMineOnly ? here : there);
    takingTheirs.set(key, isMineOnly && !clashing ? here : there);
  }
  const project = projectOf(theirs, [saved.project, edited]);
  const known = [project, edited];
  return {
    saved: { ...disk, project, sources },
    keepingMine: projectOf(keepingMine, known),
    takingTheirs: projectOf(takingTheirs, known),
    clashes,
  };
}
