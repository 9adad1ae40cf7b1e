import { createHash } from "node:crypto";
import { expect, test } from "vitest";
import { builtOf } from "../testing/build.ts";
import { crowd } from "../testing/crowd.ts";

// As the first release gave them, by trying every fixing and every box. Never record these again.
test.each([
  ["on one spot", 752, "502487d5bfd89090"],
  ["in two heaps that face each other", 972, "e2a3f8d69b60d097"],
  ["a centimetre apart", 1056, "3be1418817603776"],
  ["strewn over 20 m", 549, "dde03abcd3eb0aa6"],
])("80 houses %s keep their cables, and drop the others for the same reasons", (name, count, digest) => {
  const { cables, dropped } = builtOf(crowd(80, name)).stringing;
  const lines = [...cables, ...dropped].map(({ id, fault }) => `${id} ${fault?.reason ?? ""}`).sort();
  expect([cables.length, createHash("sha256").update(lines.join("\n")).digest("hex").slice(0, 16)]).toEqual([
    count,
    digest,
  ]);
});
