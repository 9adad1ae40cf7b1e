// What stringing at load takes from the core: the file format's schemas, limits, rolls and built-in rows.

import { cellSchema, STATES } from "../../shared/format/cell.ts";
import { LIMITS } from "../../shared/format/limits.ts";
import type { ProjectFile } from "../../shared/format/project.ts";
import { FIXING_KINDS, recipeSchema } from "../../shared/format/recipe.ts";
import { asSchema, branchesOf, type JsonSchema, jsonSchemaOf } from "../../shared/format/schemaTree.ts";
import { styleSchema } from "../../shared/format/style.ts";
import { NEWEST_VERSION } from "../../shared/format/versions.ts";
import { BUILT_IN_POLE, BUILT_IN_STYLES } from "../../shared/layout/builtIn.ts";
import { MOST_ROOM, ROOM_PLACES, ROOM_STEP } from "../../shared/live/cable.ts";
import { ROLL } from "../../shared/stringing/cable.ts";
import { SAG_BANDS } from "../../shared/stringing/states.ts";
import { constantsScript } from "./constantsScript.ts";

/** A schema as stringing/input/rule.gd reads it. */
type Rule = Record<string, unknown>;

/** The keys that GDScript acts on, or that change no cable. A key that the format gains is refused until it is here. */
const TAKEN: Record<string, string> = {
  cell: "version id name style mess seed state buildings streets cables ground zones frozen rules source groups",
  "cell.buildings": "id name recipe at yaw scale parameters fixings off on",
  "cell.streets": "id name points width",
  "cell.cables": "id from to banned sag fate light seed frozen style",
  "cell.zones": "id name points mess state keepClear style",
};

/** Cables meet such a part's triangles, which a description does not hold. */
const REFUSED = ["recipe.parts.surface"];
/** Only edits read these. */
const UNREAD = ["cell.source", "cell.groups", "cell.buildings.on"];

/** What a text that must match a pattern is, by its key. */
function expectedAt(path: string): string {
  if (/colou?r$/i.test(path)) return 'a colour such as "#2b2622"';
  if (/\.(from|to)$/.test(path)) return 'a full id, "building/part/fixing"';
  if (path.endsWith("parameters.id")) return "a name of letters, digits and _";
  return path.endsWith(".model") ? "a glTF file under models/" : 'an id, which cannot contain "/"';
}

function ruleOfKey(parent: string, key: string, schema: JsonSchema): Rule {
  const path = `${parent}.${key}`;
  const version2 = schema.version2 === true || undefined;
  if (REFUSED.includes(path) || TAKEN[parent]?.split(" ").includes(key) === false) return { refused: true, version2 };
  if (key === "version") return { type: "integer", least: 1, most: NEWEST_VERSION };
  return UNREAD.includes(path) ? {} : { ...ruleOf(schema, path), version2 };
}

function ruleOf(schema: JsonSchema, path: string): Rule {
  const branches = branchesOf(schema);
  if (branches.length > 1) return { anyOf: branches.map((branch) => ruleOf(branch, path)), default: schema.default };
  const { type, pattern, prefixItems, properties, additionalProperties, exclusiveMinimum } = schema;
  const items = type === "array" ? (prefixItems ?? [schema.items]) : undefined;
  const above = typeof exclusiveMinimum === "number" ? exclusiveMinimum + 1e-12 : undefined;
  const keys = Object.entries(properties ?? {}).map(([key, child]) => [key, ruleOfKey(path, key, asSchema(child))]);
  return {
    type,
    least: schema.minimum ?? above ?? schema.minLength ?? schema.minItems ?? prefixItems?.length,
    most: schema.maximum ?? schema.maxLength ?? schema.maxItems ?? prefixItems?.length,
    enum: schema.enum,
    default: schema.default,
    pattern,
    expected: pattern && expectedAt(path),
    items: items?.map((item) => ruleOf(asSchema(item), path)),
    properties: properties && Object.fromEntries(keys),
    values: additionalProperties ? ruleOf(asSchema(additionalProperties), path) : undefined,
    required: schema.required?.filter((key) => key !== "version"),
  };
}

function descriptionRule(): Rule {
  const listOf = (item: Rule): Rule => ({ type: "array", items: [item], default: [] });
  const properties = {
    cell: ruleOf(jsonSchemaOf(cellSchema), "cell"),
    recipes: listOf(ruleOf(jsonSchemaOf(recipeSchema), "recipe")),
    styles: listOf(ruleOf(jsonSchemaOf(styleSchema), "style")),
  };
  return { type: "object", properties, required: ["cell"] };
}

export function stringingFiles(): ProjectFile[] {
  const styles = BUILT_IN_STYLES.map(({ id, radius, sagScale, poleEvery, pole }) => ({
    id,
    radius,
    sagScale,
    poleEvery,
    pole,
  }));
  const text = constantsScript("What stringing at load shares with Spanwright.", {
    STATES: [STATES, "The states that cables can be in."],
    FIXING_KINDS: [FIXING_KINDS, "The kinds of fixing."],
    SAG_BANDS: [STATES.map((state) => SAG_BANDS[state]), "The least and the most sag of each state."],
    ROLL: [ROLL, "The index of the roll that decides each property of a cable."],
    LIMITS: [LIMITS, "The most that a description may ask for."],
    ROOM_PLACES: [ROOM_PLACES, "The shares of a cable at which the room round it is measured."],
    ROOM_STEP: [ROOM_STEP, "Room is counted in steps of this many metres."],
    MOST_ROOM: [MOST_ROOM, "The most metres of room that are counted."],
    STYLES: [styles, "What stringing needs of the built-in styles."],
    POLE: [BUILT_IN_POLE, "The recipe of automatic poles, unless the style's own is given."],
    DESCRIPTION: [descriptionRule(), "What a description may hold."],
  });
  return [{ path: "stringing/input/format.gd", text }];
}
