import { type ArtKind, chooseArtFile, importArtFile } from "../../../shared/ipc/art.ts";
import { readArtFile } from "../../editor/state/artFiles.ts";
import { call } from "../../editor/state/bridge.ts";
import { gestureEnded, useDocument } from "../../editor/state/document.ts";
import { reportingFailure } from "../../editor/state/notices.ts";

export const fileNameOf = (path: string): string => path.replace(/^.*[/\\]/, "");

export const chooseArt = (kind: ArtKind): Promise<string | undefined> => call(chooseArtFile, kind);

/** Copies a file into the project, and hands its path there to `use`, unless another project is open by then. */
export function importArt(file: string, use: (path: string) => void): Promise<void> {
  const { folder } = useDocument.getState();
  return reportingFailure(`${fileNameOf(file)} was not added`, async () => {
    const path = await call(importArtFile, file);
    // It may be a newer version of one that has been read.
    await Promise.all([readArtFile(path), gestureEnded()]);
    if (useDocument.getState().folder === folder) use(path);
  });
}
