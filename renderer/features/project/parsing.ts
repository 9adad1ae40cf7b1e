import type { ProjectFile } from "../../../shared/format/project.ts";
import type { ReadFile } from "../../../shared/format/readFile.ts";
import { type LoadedProject, readProject, readProjectFile } from "../../../shared/format/readProject.ts";
import type { ProjectFolder } from "../../../shared/ipc/project.ts";
import { Background } from "../../workers/Background.ts";

/** Less text than this is parsed sooner than a worker starts. */
const MOST_CHARACTERS_HERE = 150_000;

const parser = new Background<ProjectFile[], ReadFile<unknown>[]>(
  () => new Worker(new URL("./parse.worker.ts", import.meta.url), { type: "module" }),
);

/** The files of the last reading, by path. */
let known = new Map<string, { text: string; read: ReadFile<unknown> }>();

function knownReading({ path, text }: ProjectFile): ReadFile<unknown> | undefined {
  const last = known.get(path);
  return last?.text === text ? last.read : undefined;
}

/** Parses only the files that differ from the last reading, in a worker if they are many. Call it in turn. */
export async function parseProject(
  { files, unreadable }: Pick<ProjectFolder, "files" | "unreadable">,
  onProgress?: (share: number) => void,
): Promise<LoadedProject> {
  const fresh = files.filter((file) => !knownReading(file));
  const isLong = fresh.reduce((sum, { text }) => sum + text.length, 0) > MOST_CHARACTERS_HERE;
  const results = isLong ? await parser.run(fresh, onProgress).finally(() => parser.stop()) : undefined;
  const parsed = new Map(results?.map((read, index) => [fresh[index], read]));
  const kept: typeof known = new Map();
  const loaded = readProject(files, unreadable, (file) => {
    const read = parsed.get(file) ?? knownReading(file) ?? readProjectFile(file);
    kept.set(file.path, { text: file.text, read });
    return read;
  });
  known = kept;
  return loaded;
}
