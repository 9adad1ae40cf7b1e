import { GLTFLoader } from "three/addons/loaders/GLTFLoader.js";
import { type ArtLibrary, type ArtPiece, disposePiece, pieceOf } from "../../../runtimes/three/art/library.ts";
import { artOfProject, artPathsOf } from "../../../shared/art/uses.ts";
import { loadArt } from "../../../shared/ipc/art.ts";
import { call } from "./bridge.ts";
import { currentProject } from "./document.ts";
import { projectStore } from "./projectStore.ts";

/** The models and pictures that styles and cables name, and what is wrong with each that has been read. */
export const useArtFiles = projectStore<{ library: ArtLibrary; faults: ReadonlyMap<string, string[]> }>(() => ({
  library: new Map(),
  faults: new Map(),
}));

/** A file that is asked for again is read again, and the earlier answer is dropped. */
const asked = new Map<string, symbol>();

async function read(path: string): Promise<{ piece?: ArtPiece; faults: string[] }> {
  try {
    const { glb, warnings, ...fit } = await call(loadArt, path);
    const { scene } = await new GLTFLoader().parseAsync(glb.slice().buffer, "");
    return { piece: pieceOf(scene, fit), faults: warnings.map((warning) => `${path}: ${warning}`) };
  } catch (error) {
    return { faults: [(error as Error).message] };
  }
}

export async function readArtFile(path: string): Promise<void> {
  const turn = Symbol();
  asked.set(path, turn);
  const { piece, faults } = await read(path);
  if (asked.get(path) !== turn) return;
  const known = useArtFiles.getState();
  const library = new Map(known.library);
  const old = library.get(path);
  if (piece) library.set(path, piece);
  else library.delete(path);
  useArtFiles.setState({ library, faults: new Map(known.faults).set(path, faults) });
  if (old) disposePiece(old);
}

export function readNewArt(): void {
  for (const path of artPathsOf(artOfProject(currentProject()))) if (!asked.has(path)) void readArtFile(path);
}

/** The old art stays in view until the new has been read. */
export function reloadArt(): void {
  asked.clear();
  readNewArt();
}

export function forgetArt(): void {
  asked.clear();
  useArtFiles.getState().library.forEach(disposePiece);
}
