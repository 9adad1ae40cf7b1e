import { BoxGeometry, Group, Mesh, Object3D, PlaneGeometry } from "three";
import { add } from "../shared/geometry/vector.ts";
import { buildCell } from "../shared/pipeline/builtCell.ts";
import { referenceStreet } from "../shared/testing/referenceStreet.ts";

/** The reference street as a game's own scene: a mesh for each box, and a named object for each fixing. */
export function markedStreet(): Group {
  const street = referenceStreet();
  const root = new Group().add(new Mesh(new PlaneGeometry(400, 400).rotateX(-Math.PI / 2)));
  for (const { boxes, fixings } of buildCell(street, street.cells[0]).layout.buildings) {
    const building = new Group();
    for (const { at, size } of boxes)
      building.add(new Mesh(new BoxGeometry(...size).translate(...add(at, [0, size[1] / 2, 0]))));
    for (const { at, kind } of fixings) {
      const marker = Object.assign(new Object3D(), { name: `fixing_${kind}` });
      marker.position.set(...at);
      building.add(marker);
    }
    root.add(building);
  }
  return root;
}
