// Takes the shots that e2e/godot4/art.gd takes, in the same light.
import { loadCell } from "spanwright/three";
import { AmbientLight, Color, PerspectiveCamera, Scene, WebGLRenderer } from "three";

window.shoot = async (shots) => {
  const renderer = new WebGLRenderer();
  renderer.setSize(480, 270);
  const scene = Object.assign(new Scene().add(new AmbientLight("white", Math.PI)), {
    background: new Color("#4d4d4d"),
  });
  const camera = new PerspectiveCamera(75, 480 / 270, 0.05);
  const pictures = {};
  let [cell, set] = [undefined, {}];
  for (const shot of shots) {
    if (shot.cell) {
      cell?.removeFromParent().dispose();
      [cell, set] = [await loadCell(shot.cell), {}];
      scene.add(cell);
    }
    if (shot.eye) camera.position.set(...shot.eye);
    if (shot.target) camera.lookAt(...shot.target);
    if (shot.cut) cell.cut(cell.cableIds[0], shot.cut);
    if (shot.mend) cell.mend(cell.cableIds[0]);
    Object.assign(set, shot.set);
    cell.state = set.state ?? "taut";
    cell.update({ time: set.play_time ?? 0, powered: set.powered, reducedFlashing: set.reduced_flashing });
    renderer.render(scene, camera);
    pictures[shot.name] = renderer.domElement.toDataURL().split(",")[1];
  }
  return pictures;
};
