import { expect, test } from "vitest";
import { freezeBuildings } from "../edits/freeze.ts";
import { readProject } from "../format/readProject.ts";
import { planSave, printProject } from "../format/writeProject.ts";
import { roll } from "../geometry/hash.ts";
import { builtOf } from "../testing/build.ts";
import { joinedPair } from "../testing/joinedPair.ts";
import { EDIT_MAKERS, randomEdit } from "../testing/randomEdits.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { markDifferences, unmark } from "./markers.ts";
import { mergeFile } from "./mergeFile.ts";

const KINDS = Object.keys(EDIT_MAKERS);

const edited = (project, seed, count) =>
  Array.from({ length: count }, (_, i) =>
    randomEdit(KINDS[Math.floor(roll(seed, i) * KINDS.length)], seed * 100 + i),
  ).reduce((now, edit) => edit(now), project);

/** Each value of a file under the ids and keys that lead to it. It shares no code with the merge. */
function facts(value, path = "", found = new Map()) {
  const isThings = Array.isArray(value) && value.every((item) => (item.id ?? item.name) !== undefined);
  if (/\/(frozen|off)$/.test(path) && Array.isArray(value)) for (const id of value) found.set(`${path}/${id}`, "in");
  else if (isThings) for (const item of value) facts(item, `${path}/[${item.id ?? item.name}]`, found);
  else if (typeof value === "object" && !Array.isArray(value))
    for (const [key, child] of Object.entries(value)) facts(child, `${path}/${key}`, found);
  else if (value !== undefined) found.set(path, JSON.stringify(value));
  return found;
}

function factsOf(path, text) {
  const { project, broken } = readProject([{ path, text }]);
  expect(broken, text).toEqual([]);
  return facts(project);
}

const changesOf = (base, side) =>
  [...new Set([...base.keys(), ...side.keys()])].filter((key) => base.get(key) !== side.get(key));
/** A key of the file itself, or the innermost thing with an id. */
const thingOf = (key) => key.replace(/^(\/(cells|recipes)\/\[[^\]]*\]\/[^/]+)(\/[^[].*)?$|(.*\]).*/s, "$1$4");
const overlap = (a, b) => a.startsWith(b) || b.startsWith(a);

test("edits to different things always merge into both, and any clash can be settled either way", () => {
  const seen = { apart: 0, clashing: 0 };
  for (let seed = 1; seed <= 20; seed++) {
    const byHand = ({ path, text }) => ({ path, text: seed % 2 ? text.replace(/[,[]$/gm, "$& // note") : text });
    const loaded = readProject(printProject(edited(joinedPair(), seed, 12)).map(byHand));
    const branches = [1, 2, 3, 4, 5, 6].map(
      (n) => planSave(loaded, edited(loaded.project, 1000 * n + seed, 3)).changes,
    );
    const pairs = branches.flatMap((ours, index) => branches.slice(0, index).map((theirs) => [ours, theirs]));
    for (const { path, text: base } of loaded.sources.values()) {
      for (const pair of pairs) {
        const [ours, theirs] = pair.map((changes) => changes.find((change) => change.path === path)?.text);
        if (!ours || !theirs) continue;
        const [was, here, there] = [base, ours, theirs].map((text) => factsOf(path, text));
        const [mine, yours] = [here, there].map((side) => changesOf(was, side));
        const { clashes, textWith } = mergeFile({ base, ours, theirs });
        const results = ["ours", "theirs"].map((side) => textWith(() => side));
        if (!mine.some((a) => yours.some((b) => overlap(thingOf(a), thingOf(b))))) {
          const both = new Map(here);
          for (const key of yours) there.has(key) ? both.set(key, there.get(key)) : both.delete(key);
          expect(clashes, `seed ${seed}`).toEqual([]);
          expect(factsOf(path, results[0]), `seed ${seed}`).toEqual(both);
          seen.apart++;
        } else if (clashes.length > 0) {
          const again = mergeFile(unmark(markDifferences(...results)));
          expect(
            ["ours", "theirs"].map((side) =>
              factsOf(
                path,
                again.textWith(() => side),
              ),
            ),
          ).toEqual(results.map((text) => factsOf(path, text)));
          seen.clashing++;
        }
      }
    }
  }
  expect(seen.apart).toBeGreaterThan(100);
  expect(seen.clashing).toBeGreaterThan(10);
});

test("two people who freeze the same cables write the same entries, and neighbours' freezes merge", () => {
  const loaded = readProject(printProject(referenceStreet()));
  const built = builtOf(loaded.project);
  const ids = built.cell.buildings.map(({ id }) => id);
  const frozen = (some) => planSave(loaded, freezeBuildings(built, some)(loaded.project)).changes[0].text;
  const [ours, theirs] = [ids.slice(0, 7), ids.slice(4)].map(frozen);
  expect(ours.match(/"frozen": true/g).length).toBeGreaterThan(50);
  expect(frozen(ids.slice(0, 7).toReversed())).toBe(ours);
  const { clashes, textWith } = mergeFile({ base: loaded.sources.get("cell/town").text, ours, theirs });
  expect(clashes).toEqual([]);
  expect(JSON.parse(textWith(() => "ours"))).toEqual(JSON.parse(frozen(ids)));
});
