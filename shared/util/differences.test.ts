import fc from "fast-check";
import { expect, test } from "vitest";
import { differences } from "./differences.ts";

test("the differences of two lists are those of their sets", () => {
  const list = fc.shuffledSubarray([...Array(9).keys()]);
  fc.assert(
    fc.property(list, list, (before, after) => {
      expect(differences(before, after)).toEqual({
        removed: before.filter((item) => !after.includes(item)),
        added: after.filter((item) => !before.includes(item)),
      });
    }),
  );
});
