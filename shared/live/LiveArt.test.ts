import { expect, test } from "vitest";
import { instancesOf } from "../art/instances.ts";
import { styleSchema } from "../format/style.ts";
import { subdivided } from "../geometry/polyline.ts";
import { add, distance } from "../geometry/vector.ts";
import { ART } from "../testing/art.ts";
import { builtOf, facingWalls } from "../testing/build.ts";
import { tiedRuns } from "../testing/tiedRuns.ts";
import { CablePlay } from "./CablePlay.ts";
import { LiveArt } from "./LiveArt.ts";
import { liveCablesOf } from "./liveCables.ts";

const FITS = new Map([[ART.lamp, { width: 0.6, depth: 0.5, triangles: 1 }]]);

function lamps() {
  const cables = [{ id: "pin", from: "a/wall/hook", to: "b/wall/hook", fate: "break" }];
  const style = styleSchema.parse({
    id: "plain",
    body: "chain",
    hangers: [{ kind: "model", model: ART.lamp, every: 1 }],
  });
  const built = builtOf({ ...facingWalls(20, 6, { mess: 0, cables }), styles: [style] });
  const hungIn = (state) => ({
    instances: instancesOf(built.mesh(state).art.mounts, FITS),
    chains: built.mesh(state).art.chains,
  });
  const play = new CablePlay(liveCablesOf(built), "taut");
  return { play, cable: play.source.cables[0], art: new LiveArt(play, FITS, hungIn), hungIn };
}

test("models follow their own cable's state and power, and are worked out only when something changes", () => {
  const { play, cable, art, hungIn } = lamps();
  const taut = art.changed();
  expect(taut.instances.length).toBeGreaterThan(15);
  expect(taut).toMatchObject(hungIn("taut"));
  expect(Math.max(...taut.instances.map(({ give }) => give[0]))).toBeCloseTo(1, 1);
  play.advance(1);
  expect(art.changed()).toBeUndefined();
  play.change(cable, { state: "broken" });
  expect(art.changed()).toMatchObject(hungIn("broken"));
  play.change(cable, { unpowered: true });
  expect(new Set(art.changed().instances.map(({ lit }) => lit))).toEqual(new Set([false]));
});

test("after a cut, every model and both ends of a chain come down with the halves, and a mend puts them back", () => {
  const { play, cable, art } = lamps();
  const before = art.changed();
  play.cut(cable, 0.6);
  for (const [i, { at }] of art.changed().instances.entries())
    expect(distance(at, before.instances[i].at)).toBeLessThan(0.05);
  play.advance(4);
  const { instances, chains } = art.changed();
  const lines = play.piecesOf(cable).map(({ points }) => points.map((point) => add(point, play.source.origin)));
  expect(instances).toHaveLength(before.instances.length);
  expect(Math.min(...instances.map(({ at }) => at[1]))).toBeGreaterThan(0);
  expect(instances.filter(({ at }) => at[1] < 0.2).length).toBeGreaterThan(5);
  expect(chains.map(({ points }) => points.slice(-5, -2))).toEqual(lines.map((line) => line.at(-1)));
  play.advance(5);
  expect(art.changed()).toBeUndefined();
  play.change(cable, { cut: undefined });
  expect(art.changed()).toEqual(before);
});

test("models stay on runs that a cut cable's knots take with them", () => {
  const styles = [styleSchema.parse({ id: "plain", hangers: [{ kind: "model", model: ART.lamp, every: 1 }] })];
  const built = builtOf({ ...tiedRuns(), styles });
  const play = new CablePlay(liveCablesOf(built), "slack");
  const art = new LiveArt(play, FITS, () => ({
    instances: instancesOf(built.mesh("slack").art.mounts, FITS),
    chains: [],
  }));
  play.cut(
    play.source.cables.find(({ knots }) => !knots),
    0.6,
  );
  play.advance(4);
  const { instances } = art.changed();
  expect(new Set(instances.map(({ cable }) => cable)).size).toBe(4);
  for (const { cable, at } of instances) {
    const points = play.piecesOf(play.cable(cable)).flatMap((piece) => subdivided(piece.points, 0.02));
    expect(Math.min(...points.map((point) => distance(add(point, play.source.origin), at)))).toBeLessThan(0.15);
  }
});
