import { expect, test } from "vitest";
import { finishOf } from "./finishes.ts";

test.each([
  [{ id: "walls", name: "Steel walls" }, [9, 9, 9], "steel"],
  [{ id: "chimney", name: "Stone chimney" }, [1, 3, 1], "stone"],
  [{ id: "chimney-2" }, [1, 3, 1], "brick"],
  [{ id: "girder" }, [9, 0.3, 0.3], "steel"],
  [{ id: "walls" }, [9, 9, 9], "masonry"],
  [{ id: "waterproofing" }, [1, 1, 1], "plain"],
  [{ id: "door", glow: 1 }, [2, 3, 0.1], "plain"],
])("%o of size %o is drawn as %s", (source, size, finish) => {
  expect(finishOf({ source, size })).toBe(finish);
});
