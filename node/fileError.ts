const CAUSES: Record<string, string> = {
  ENOENT: "it does not exist",
  EACCES: "permission was denied",
  EPERM: "permission was denied",
  ENOSPC: "the disk is full",
  EDQUOT: "the disk quota is used up",
  EFBIG: "it is larger than this system allows a file to be",
  EIO: "the disk reported an error",
  EMFILE: "too many files are open",
  EROFS: "the disk is read-only",
  EISDIR: "it is a folder, not a file",
  ENOTDIR: "a file stands where a folder is needed",
  EEXIST: "a file stands where a folder is needed",
  EBUSY: "another program is using it",
  ELOOP: "its symbolic links go in a circle",
  ENAMETOOLONG: "its name is too long",
};

export const errorCode = (error: unknown): string | undefined => (error as NodeJS.ErrnoException | undefined)?.code;

/** For a `catch`: a file that does not exist gives undefined, and any other failure stands. */
export function ifMissing(error: unknown): undefined {
  if (errorCode(error) !== "ENOENT") throw error;
}

export function causeOf(error: unknown): string {
  return CAUSES[errorCode(error) ?? ""] ?? (error instanceof Error ? error.message : String(error));
}

/** A failure that the user can act on. Its message names the file and the cause, and needs no stack trace. */
export class FileError extends Error {
  override readonly name: string = "FileError";
}

/** Runs some work on a file, and turns a failure into a FileError such as "x.json: cannot be written: …". */
export async function onFile<Result>(path: string, verb: string, work: () => Promise<Result>): Promise<Result> {
  try {
    return await work();
  } catch (error) {
    throw error instanceof FileError ? error : new FileError(`${path}: cannot be ${verb}: ${causeOf(error)}`);
  }
}
