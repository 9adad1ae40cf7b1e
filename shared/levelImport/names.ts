// What the names of a scene's nodes hint at. No hint is believed against a thing's shape.

import type { Role } from "../format/levelSource.ts";
import { ROAD_WORD, wordsOf } from "../util/nameWords.ts";

export type Hint = Exclude<Role, "ignored"> | "terrain";

const HINTS: [Hint, RegExp][] = [
  ["pole", /^(poles?|pylons?|masts?|posts?|lamps?|(lamp|light|street)(post|light|lamp|pole)s?)$/],
  ["building", /^(\w*houses?|buildings?|towers?|shops?|church|inn|hotel|hall|barn|walls?|facade|gate|roof|ceiling)$/],
  [
    "prop",
    /^(trees?|pines?|bush(es)?|hedges?|plants?|foliage|leaves|rocks?|boulders?|cars?|trucks?|vehicles?|tires?|tyres?|crates?|barrels?|bench|fences?|props?|statues?|signs?|fountains?)$/,
  ],
  ["road", ROAD_WORD],
  ["terrain", /^(ground|terrain|landscape|cliffs?|mountains?|hills?)$/],
  ["ground", /^(land|floors?|slope|grass|pavements?|sidewalks?|plane|paths?|\w*tracks?|water|river|lake|sea|ocean)$/],
];

/** The last word comes first: a "Tree_House" is a house. */
export const hintsOf = (name: string): Hint[] =>
  wordsOf(name)
    .split(" ")
    .reverse()
    .flatMap((word) => HINTS.find(([, words]) => words.test(word))?.[0] ?? []);

export const isNamedAsScenery = (name: string): boolean =>
  hintsOf(name).length > 0 && hintsOf(name).every((hint) => hint !== "building" && hint !== "pole");

/** An empty node may as well hold the walls and roof of one house, so its name is the surest sign of a group. */
export const isNamedAsGroup = (name: string): boolean =>
  /^(buildings|houses|props|poles|trees|lamps|objects|environment)[\s\d._()-]*$/i.test(name);

/** The names by which Unreal and Godot know a mesh that is not drawn. */
export const isNamedAsUnseen = (name: string): boolean =>
  /^(UCX|UBX|USP|UCP)_|[-_$](colonly|convcolonly|noimp|navmesh|occonly)[\s\d.()]*$/i.test(name);

const COLLISION = /^(collisions?|colliders?)$/;
const NOT_SOLID = /^(triggers?|occluders?|navmesh|sky|skybox|skydome|skysphere|clouds?|cables?|wires?)$/;
const FILLER = /^(sm|bp|mesh|shape|box|volume|area|dome|sphere|d|part)?$/;

/** Whether a name has a word for something that cables pass through, and whether it says nothing else. */
export function airInName(name: string): { isCollision: boolean; isAll: boolean } | undefined {
  const words = wordsOf(name).split(" ");
  const isAir = (word: string): boolean => COLLISION.test(word) || NOT_SOLID.test(word);
  if (!words.some(isAir)) return undefined;
  return {
    isCollision: words.some((word) => COLLISION.test(word)),
    isAll: words.every((word) => isAir(word) || FILLER.test(word)),
  };
}

/** "Inn_LOD1" as the level 1 of "Inn". */
export function detailInName(name: string): { stem: string; level: number } | undefined {
  const found = /^(.*?)(?:^|[\s._-]|(?<=[a-z\d])(?=L))(?:LOD|lod|Lod)[\s_]?(\d)(.*)$/.exec(name);
  return found ? { stem: found[1] && `${found[1]}${found[3]}`, level: Number(found[2]) } : undefined;
}

/** "House.003" as "House". */
export const withoutNumber = (name: string): string => name.replace(/[\s._-]*\(?\d+\)?$/, "") || name;

/** The pieces of a mesh that was taken apart are only numbered. */
export const nameOfPiece = (mesh: string, index: number): string => `${mesh} part ${index + 1}`;
export const isNamedAsPiece = (name: string): boolean => / part \d+$/.test(name);
