import { findNodeAtLocation, getNodeValue, type Node } from "jsonc-parser";
import { coerce } from "../format/coerce.ts";
import { isRecord, own } from "../format/jsonValues.ts";
import { asSchema, branchFor, itemSchema, type JsonSchema } from "../format/schemaTree.ts";
import { type Container, type Slot, splitContainer } from "../format/slots.ts";

/** A value in the text of one side's file. */
export interface Written {
  text: string;
  node: Node;
}

export const textOf = ({ text, node }: Written): string => text.slice(node.offset, node.offset + node.length);

/** A key of an object, or a member of a list. */
export interface Entry {
  slot: Slot;
  /** The key and its colon. */
  label: string;
  value: Written;
}

export interface Entries {
  container: Container;
  byKey: Map<string, Entry>;
}

/** Such as the ids of frozen buildings. A tuple, or a list of choices, is not one. */
export function isSet(schema: JsonSchema): boolean {
  const item = asSchema(schema.items);
  return schema.type === "array" && !schema.prefixItems && item.type === "string" && !item.enum;
}

function keyOfMember(node: Node, schema: JsonSchema): string | undefined {
  const key = isSet(schema) ? node : (findNodeAtLocation(node, ["id"]) ?? findNodeAtLocation(node, ["name"]));
  return key?.type === "string" || key?.type === "number" ? String(key.value) : undefined;
}

/** Undefined for a value that is merged whole: a number, a point, or a list whose members have no names of their own. */
export function entriesOf({ text, node }: Written, schema: JsonSchema): Entries | undefined {
  const children = node.children ?? [];
  const keys = children.map((child) =>
    node.type === "object" ? child.children?.[0].value : keyOfMember(child, schema),
  );
  if (!node.children || keys.includes(undefined) || new Set(keys).size < keys.length) return undefined;
  const container = splitContainer(text, node);
  const entries = children.map((child, index): [string, Entry] => {
    const value = (node.type === "object" && child.children?.[1]) || child;
    const label = text.slice(child.offset, value.offset);
    return [keys[index], { slot: container.slots[index], label, value: { text, node: value } }];
  });
  return { container, byKey: new Map(entries) };
}

export const schemaOfKey = (object: JsonSchema | undefined, key: string): JsonSchema =>
  asSchema(own(object?.properties, key) ?? object?.additionalProperties);

/** The editor removes such a key with its last entry, so its absence is no more than emptiness. */
export const isCollection = (schema: JsonSchema): boolean =>
  schema.type === "array" ? !schema.prefixItems : schema.type === "object" && !schema.properties;

function withDefaults(value: unknown, schema: JsonSchema): unknown {
  if (typeof value !== "object") return value ?? schema.default;
  if (value === null) return schema.type ? schema.default : null;
  const branch = branchFor(value, schema);
  if (!branch) return value;
  if (!isRecord(value)) return (value as unknown[]).map((item, i) => withDefaults(item, itemSchema(branch, i)));
  const keys = new Set([...Object.keys(value), ...Object.keys(branch.properties ?? {})]);
  return Object.fromEntries([...keys].map((key) => [key, withDefaults(own(value, key), schemaOfKey(branch, key))]));
}

/** What a value means, however it is spelt. A key that is left out means its default. */
export const meaningOf = (written: Written | undefined, schema: JsonSchema): unknown =>
  withDefaults(written && coerce(getNodeValue(written.node), schema), schema);
