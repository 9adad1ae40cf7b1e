import { type SpanwrightCell, stringCell } from "spanwright/three";
import { BoxGeometry, Mesh, MeshStandardMaterial } from "three";

/** A street that the game makes as it runs. It draws its own houses, and tells Spanwright their boxes and fixings. */
export function madeStreet(): SpanwrightCell {
  const houses = Array.from({ length: 12 }, (_, i) => ({
    id: `house-${i}`,
    at: [(i % 6) * 9 - 18, 0, i < 6 ? -9 : 9],
    yaw: i < 6 ? 0 : 180,
    size: [7, 7 + ((i * 5) % 4), 8],
  }));
  const eaves = { id: "eaves", kind: "wallTop", at: [0.1, 1, 1], row: { to: [0.9, 1, 1], spacing: 0.8 } };
  const cell = stringCell({
    recipes: houses.map(({ id, size }) => ({
      id,
      kind: "building",
      parts: [{ id: "walls", at: [0, 0, 0], size, fixings: [{ ...eaves, offset: [0, 0, 0.15] }] }],
    })),
    cell: {
      id: "made",
      style: "fantasy",
      mess: 0.7,
      seed: 3,
      buildings: houses.map(({ id, at, yaw }) => ({ id, recipe: id, at, yaw })),
      wires: [{ id: "bell", points: [-18, -9].map((x) => [x, 3, -4.8]) }],
    },
  });

  const material = new MeshStandardMaterial({ color: "#8a7a6c" });
  for (const { at, size } of houses) {
    const house = new Mesh(new BoxGeometry(...size), material);
    house.position.set(at[0], size[1] / 2, at[2]);
    cell.add(house);
  }
  return cell;
}
