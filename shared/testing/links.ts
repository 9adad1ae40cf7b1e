import { mkdtempSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";

/** Windows lets anyone make a junction, and other systems make an ordinary link. */
export const linkFolder = (target, path) => symlinkSync(target, path, "junction");

/** Windows allows a link to a file only in Developer Mode. */
export function canLinkFiles() {
  if (process.platform !== "win32") return true;
  const scratch = mkdtempSync(join(tmpdir(), "spanwright-"));
  try {
    symlinkSync(join(scratch, "target"), join(scratch, "link"), "file");
    return true;
  } catch {
    return false;
  } finally {
    rmSync(scratch, { recursive: true });
  }
}
