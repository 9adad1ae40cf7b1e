import { type SpanwrightLiveCell, stringObjectsAsync } from "spanwright/three";
import { BoxGeometry, Group, MathUtils, Mesh, MeshStandardMaterial, Object3D } from "three";

const STYLES = ["fantasy", "steampunk", "cyberpunk", "house", "meat", "eldritch"];
const BOX = new BoxGeometry();
const WALLS = ["#8a7a6c", "#7b6f78", "#96826a", "#6f7a80"].map((color) => new MeshStandardMaterial({ color }));
const ROOF = new MeshStandardMaterial({ color: "#453c40" });
const WINDOWS = ["#000000", "#e8a850"].map((emissive) => new MeshStandardMaterial({ color: "#1b2030", emissive }));

export interface Street {
  /** The houses, and the cell that hangs between them. */
  object: Group;
  cell: SpanwrightLiveCell;
}

function addBox(house: Group, material: MeshStandardMaterial, at: number[], size: number[]): void {
  const box = new Mesh(BOX, material);
  box.position.fromArray(at);
  box.scale.fromArray(size);
  house.add(box);
}

/** Its front faces +Z. Spanwright needs only the named objects, and finds the walls by itself. */
function madeHouse(width: number, random: () => number): Group {
  const house = new Group();
  const floors = 2 + Math.floor(3 * random());
  const height = 1.2 + 2.8 * floors;
  addBox(house, WALLS[Math.floor(random() * WALLS.length)], [0, height / 2, 0], [width, height, 8]);
  addBox(house, ROOF, [0, height + 0.15, 0], [width + 0.3, 0.3, 8.3]);
  for (let floor = 0; floor < floors; floor++) {
    for (const x of [-0.27 * width, 0.27 * width])
      addBox(house, WINDOWS[Number(random() < 0.35)], [x, 1.9 + 2.8 * floor, 4], [1, 1.3, 0.06]);
  }
  for (let x = 0.6 - width / 2; x < width / 2; x += 0.8) {
    const fixing = new Object3D();
    fixing.name = "fixing_wallTop";
    fixing.position.set(x, height - 0.4, 4.2);
    house.add(fixing);
  }
  return house;
}

/** A street that the game makes as it runs. The same seed gives the same street. */
export async function madeStreet(seed: number): Promise<Street> {
  MathUtils.seededRandom(seed);
  const random = (): number => MathUtils.seededRandom();
  const object = new Group();
  for (const side of [-1, 1]) {
    for (let x = -20; x < 30; ) {
      const width = 6 + 3 * random();
      const house = madeHouse(width, random);
      house.position.set(x + width / 2, 0, side * (9 + 1.5 * random()));
      house.rotation.y = side > 0 ? Math.PI : 0;
      object.add(house);
      x += width + 0.5 + 2 * random();
    }
  }
  const cell = await stringObjectsAsync(object, { style: STYLES[seed % STYLES.length], mess: 0.7, seed });
  return { object, cell };
}
