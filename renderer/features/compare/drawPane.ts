import type { Camera, Scene, WebGLRenderer } from "three";
import type { State } from "../../../shared/format/cell.ts";

/** A style's panes share one scene, with its buildings and shadows. Each state's cables are a group in it. */
export function drawPane(gl: WebGLRenderer, world: Scene, camera: Camera, state: State): void {
  for (const child of world.children) if (child.userData.state) child.visible = child.userData.state === state;
  gl.render(world, camera);
}
