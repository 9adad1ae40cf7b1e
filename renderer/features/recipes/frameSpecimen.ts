import { distance, type Vec3 } from "../../../shared/geometry/vector.ts";
import { currentBuiltCell } from "../../editor/state/builtCell.ts";
import { cameraPose, cameraRig, frameCell, toWindow } from "../../viewport/camera.ts";
import { edgesOf } from "./partEdges.ts";
import { specimenOf } from "./specimen.ts";

/** Leaves room round a building for the bars, for its parts' handles and for the next part. */
const ROOM = 1.4;

/** Call it straight after a framing. */
export function stepBackFromSpecimen(animate: boolean): void {
  const pose = cameraPose();
  if (pose) void cameraRig()?.controls.dollyTo(distance(pose.eye, pose.target) * ROOM, animate);
}

function isInPicture(point: Vec3): boolean {
  const [pixel, box] = [toWindow(point), cameraRig()?.three().gl.domElement.getBoundingClientRect()];
  return Boolean(
    pixel && box && pixel[0] > box.left && pixel[0] < box.right && pixel[1] > box.top && pixel[1] < box.bottom,
  );
}

/** Frames the building if any of a new part is out of the picture, or if that part is its first. */
export function revealPart(id: string): void {
  const built = currentBuiltCell();
  if (!built) return;
  const { parts } = specimenOf(built).resolved;
  const own = parts.filter(({ source }) => source.id === id || source.follows === id);
  if (own.length < parts.length && own.flatMap(edgesOf).flat().every(isInPicture)) return;
  frameCell(built);
  stepBackFromSpecimen(true);
}
