import { expect, test } from "vitest";
import { BUILT_IN_STYLES } from "../layout/builtIn.ts";
import { builtOf } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { kitFileName, kitJson, liveTexts } from "./liveFiles.ts";

test("the reference street and the largest kit are under 200 kB together", () => {
  const kits = BUILT_IN_STYLES.map((style) => kitJson(style).length);
  const style = BUILT_IN_STYLES[kits.indexOf(Math.max(...kits))].id;
  const texts = liveTexts(builtOf(referenceStreet(), { style }));
  expect(texts.map(([name]) => name)).toEqual([`${style}.kit.json`, "town.live.json"]);
  expect(texts.reduce((sum, [, text]) => sum + text.length, 0)).toBeLessThan(200_000);
}, 60_000);

test("any two styles' kits have file names that every system can tell apart", () => {
  const names = ["neon", "Neon", "con", "a:b", "..", "é"].map((id) => kitFileName({ id }));
  expect(new Set(names.map((name) => name.toLowerCase())).size).toBe(names.length);
  for (const name of names.slice(1)) expect(name).toMatch(/^style-[0-9a-f]+\.kit\.json$/);
});
