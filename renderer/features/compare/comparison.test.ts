import { expect, it } from "vitest";
import { stylesToShow } from "./comparison.ts";

const styles = (length) => Array.from({ length }, (_, index) => `style-${index}`);

it("shows a seventh style beside the six, and as many as are chosen", () => {
  expect(stylesToShow(styles(7), undefined)).toEqual(styles(7));
  expect(stylesToShow(styles(20), undefined)).toContain("style-19");
  expect(stylesToShow(styles(20), styles(15))).toEqual(styles(15));
});
