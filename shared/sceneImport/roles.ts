import type { LevelSource, Role } from "../format/levelSource.ts";
import { type ListedObject, type SceneListing, sizeInScene } from "./sourceScene.ts";

const WORDS = {
  ignored:
    /\b(ucx|ubx|collision|collider|colonly|convcolonly|noimp|navmesh|trigger|occluder|sky(box|dome)?|clouds?|water|cables?|wires?)\b/,
  pole: /\b(poles?|pylon|mast|(lamp|street) ?(post|light)|street ?lamp)\b/,
  building: /\b(house|building|tower|shop|church|inn|hall|barn|warehouse)\b/,
  prop: /\b(trees?|bush|rock|car|truck|crate|barrel|bench|fence|prop|statue|sign)\b/,
  ground: /\b(ground|terrain|landscape|land|floor|hill|slope|road|street|pavement|sidewalk|plane|grid)\b/,
};

/** Nothing lower than this can hold a cable over anyone's head. */
const LOWEST_HOLDER = 3.2;

const wordsOf = (name: string): string =>
  name
    .replace(/([a-z])([A-Z])/g, "$1 $2")
    .replace(/[^a-z]+/gi, " ")
    .toLowerCase();

/** By its name where that says, else by its proportions. */
function guessRole(object: ListedObject): Role {
  const [width, height, depth] = sizeInScene(object);
  const [narrow, wide] = [Math.min(width, depth), Math.max(width, depth)];
  const words = wordsOf(object.name);
  const named = (["ignored", "pole", "building", "prop"] as const).find((role) => WORDS[role].test(words));
  if (named) return named;
  if (WORDS.ground.test(words) && height < wide / 2) return "ground";
  if ((height < 0.5 && narrow > 3) || (narrow > 40 && height < narrow / 4)) return "ground";
  if (height < LOWEST_HOLDER) return "prop";
  return wide < 3 && wide < height * 0.3 ? "pole" : "building";
}

export type Roles = ReadonlyMap<string, Role>;

/** A role for every object, by name: the one remembered, else that of its shape's other objects, else a guess. */
export function rolesFor({ objects }: SceneListing, source?: LevelSource): Map<string, Role> {
  const remembered = new Map(source?.objects.map(({ name, role }) => [name, role]));
  const placed = objects.filter(({ name }) => (remembered.get(name) ?? "ignored") !== "ignored");
  const ofShape = new Map(placed.map(({ name, shape }) => [shape, remembered.get(name)]));
  return new Map(
    objects.map((each) => [each.name, remembered.get(each.name) ?? ofShape.get(each.shape) ?? guessRole(each)]),
  );
}
