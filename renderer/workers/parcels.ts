// A message is unpacked in one go, and the memory that it brings can set off a whole collection of garbage there and
// then. So a large result crosses in parcels, between which the window answers.
import { buffersIn, type Delta } from "./delta.ts";

type Whole = { whole: unknown };

/** The places in a delta that hold new values, in an order that both sides find alike. */
function wholesIn(delta: Delta): Whole[] {
  if ("whole" in delta) return [delta];
  if ("stretches" in delta) return delta.stretches.filter((each) => "whole" in each);
  return delta.changed.flatMap(([, inner]) => wholesIn(inner));
}

/** Roughly, in bytes. */
function weightOf(value: unknown): number {
  if (ArrayBuffer.isView(value)) return value.byteLength;
  if (typeof value === "string") return value.length;
  if (typeof value !== "object" || value === null) return 8;
  return Object.values(value).reduce((sum: number, inner) => sum + weightOf(inner), 0);
}

/** Takes the new values out of a delta, in parcels of about `bytes`. One that is no larger keeps them, and gives none. */
export function takeParcels(delta: Delta, bytes: number): unknown[][] {
  const wholes = wholesIn(delta);
  const parcels: unknown[][] = [];
  let room = 0;
  for (const { whole } of wholes) {
    if (room <= 0) {
      parcels.push([]);
      room = bytes;
    }
    parcels[parcels.length - 1].push(whole);
    room -= weightOf(whole);
  }
  if (parcels.length < 2) return [];
  // Memory that two parcels share would be gone once the first had been sent.
  const buffers = parcels.flatMap((parcel) => [...buffersIn(parcel)]);
  if (new Set(buffers).size < buffers.length) return [];
  for (const place of wholes) place.whole = undefined;
  return parcels;
}

export function putBack(delta: Delta, parcels: readonly unknown[][]): void {
  const wholes = wholesIn(delta);
  for (const [index, value] of parcels.flat().entries()) wholes[index].whole = value;
}
