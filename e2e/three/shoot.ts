// Takes the shots that e2e/godot4/art.gd takes, in the same light.
import { loadCell } from "spanwright/three";
import {
  AmbientLight,
  Color,
  Group,
  Mesh,
  MeshLambertMaterial,
  PerspectiveCamera,
  PlaneGeometry,
  PointLight,
  Scene,
  SpotLight,
  WebGLRenderer,
} from "three";

/** A floor under the cable, and a blue light over it. */
function stageWith(kind) {
  const floor = new Mesh(
    new PlaneGeometry(20, 20).rotateX(-Math.PI / 2),
    new MeshLambertMaterial({ color: "#000044" }),
  );
  const light = new { point: PointLight, spot: SpotLight }[kind]("blue", 2000);
  floor.position.set(6, 3, 0);
  light.position.set(6, 9, 0);
  [floor.receiveShadow, light.castShadow, light.target] = [true, true, floor];
  return new Group().add(floor, light);
}

window.shoot = async (shots) => {
  const renderer = new WebGLRenderer();
  renderer.setSize(480, 270);
  renderer.shadowMap.enabled = true;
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
    const stage = shot.light && stageWith(shot.light);
    if (stage) scene.add(stage);
    renderer.render(scene, camera);
    stage?.removeFromParent();
    pictures[shot.name] = renderer.domElement.toDataURL().split(",")[1];
  }
  return pictures;
};
