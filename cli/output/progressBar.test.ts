import { expect, test } from "vitest";
import { progressBar } from "./progressBar.ts";

function drawnOn(isTTY) {
  const written = [];
  const bar = progressBar({ isTTY, write: (text) => written.push(text) });
  bar.show({ done: 1, total: 3, cell: "a" });
  bar.clear();
  return written;
}

test("the bar shows on a terminal and is then wiped, and stays out of a pipe", () => {
  expect(drawnOn(true)).toEqual([`\r\u001b[K[${"#".repeat(10)}${".".repeat(20)}] 1 of 3 cells`, "\r\u001b[K"]);
  expect(drawnOn(undefined)).toEqual([]);
});
