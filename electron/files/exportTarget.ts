import { join, resolve } from "node:path";
import { importSettings } from "../../runtimes/godot/files.ts";
import type { WriteCell } from "../../shared/export/exportProject.ts";
import { FileError } from "./fileError.ts";
import { findGodotGame } from "./godotGame.ts";
import { writeIfChanged, writeIfMissing } from "./writeChanged.ts";

/** Gives the function that writes a project's exported cells into `out`. */
export async function exportTarget(project: string, out: string): Promise<WriteCell> {
  if (["cells", "recipes"].some((kind) => resolve(out) === resolve(join(project, kind)))) {
    throw new FileError(`${out}: cannot be exported to: the project would read the exported files as its own`);
  }
  const game = await findGodotGame(out);
  return async ({ id, glb, json }) => {
    // Before the .glb, which an open Godot would import with its defaults. One that exists holds the asset's uid.
    if (game) await writeIfMissing(out, `${id}.glb.import`, importSettings(game.version));
    await writeIfChanged(out, `${id}.glb`, glb);
    await writeIfChanged(out, `${id}.cell.json`, json);
  };
}
