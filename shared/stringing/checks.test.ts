import { describe, expect, test } from "vitest";
import { readProject } from "../format/readProject.ts";
import { printProject } from "../format/writeProject.ts";
import { checkProject } from "../problems/checkProject.ts";
import { builtOf, cableIds, facingWalls, project, recipe } from "../testing/build.ts";
import { referenceStreet } from "../testing/referenceStreet.ts";
import { formIn } from "./states.ts";

const pin = (choice = {}) => ({ cables: [{ id: "pin", from: "a/wall/hook", to: "b/wall/hook", ...choice }] });
const faultOf = (whole) => builtOf(whole).stringing.cables[0].fault;
const obstacle = (at, size) => recipe("thing", [{ id: "box", at, size }], "prop");
const messagesOf = (whole) =>
  checkProject(readProject(printProject(whole))).map(({ severity, message }) => `${severity}: ${message}`);

describe("checks", () => {
  test("a cable fixed right on two facing walls is accepted, with the same points from either end", () => {
    const [there, back] = [pin({ sag: 0.139304 }), pin({ sag: 0.139304, from: "b/wall/hook", to: "a/wall/hook" })].map(
      (cell) => builtOf(facingWalls(20, 10, cell)),
    );
    expect(there.stringing.cables.map(({ fault }) => fault)).toEqual([undefined]);
    expect(back.shapes("slack")[0].pieces).toEqual(there.shapes("slack")[0].pieces);
  });

  test("a dropped cable keeps its reason, and the place", () => {
    const { cables, dropped } = builtOf(facingWalls(20, 10, {}, [obstacle([7.325, 0, 0], [0.05, 9.9, 4])])).stringing;
    expect(cables).toEqual([]);
    expect(dropped.map(({ fault }) => [fault.reason, fault.box.id, fault.at[0]])).toEqual([
      ["blocked", "thing/box", expect.closeTo(7.3, 2)],
    ]);
  });

  test("a box that only the taut curve meets still drops the cable", () => {
    expect(faultOf(facingWalls(20, 10, pin(), [obstacle([10, 9.15, 0], [1, 0.5, 1])])).reason).toBe("blocked");
  });

  test("it needs 5 m if any of it is over a street, else 3 m", () => {
    const street = (x) => ({
      streets: [
        {
          id: "s",
          points: [
            [x, -30],
            [x, 30],
          ],
          width: 2,
        },
      ],
    });
    const low = pin({ sag: 0.05 });
    expect(faultOf(facingWalls(10, 5, low))).toBeUndefined();
    expect(faultOf(facingWalls(10, 5, { ...low, ...street(-0.9) }))).toMatchObject({
      reason: "tooLow",
      needed: 5,
      height: expect.closeTo(4.5),
    });
    expect(faultOf(facingWalls(10, 5, { ...low, ...street(-1.1) }))).toBeUndefined();
    expect(faultOf(facingWalls(10, 3.4, low))).toMatchObject({ reason: "tooLow", needed: 3 });
  });

  test("its ends are 0.5 to 30 m apart", () => {
    expect([0.49, 0.5, 30, 30.01].map((gap) => faultOf(facingWalls(gap, 15, pin()))?.reason)).toEqual([
      "tooSteep",
      undefined,
      undefined,
      "tooLong",
    ]);
    expect([0.49, 0.5, 30, 30.01].map((gap) => cableIds(builtOf(facingWalls(gap, 15))).length)).toEqual([0, 1, 1, 0]);
  });
});

describe("the designer's choices", () => {
  const street = referenceStreet();
  const [first] = builtOf(street).stringing.cables;
  const ends = { id: "choice", from: first.to.id, to: first.from.id };
  const chosen = (built) =>
    built.stringing.cables.filter(({ from, to }) => from.id === first.from.id && to.id === first.to.id);

  test("a ban takes away one cable and changes no other", () => {
    expect(cableIds(builtOf(street, { cables: [{ ...ends, banned: true }] }))).toEqual(
      cableIds(builtOf(street)).slice(1),
    );
  });

  test("a pin, its sag and its fate survive any seed and mess", () => {
    for (const fate of ["break", "hold"]) {
      for (let seed = 0; seed < 10; seed++) {
        const built = builtOf(street, { seed, mess: seed % 2, cables: [{ ...ends, sag: 0.03, fate }] });
        const [cable, ...twins] = chosen(built);
        expect(twins).toEqual([]);
        expect(["slack", "broken", "fallen"].map((state) => formIn(cable, state))).toEqual(
          fate === "break" ? ["whole", "parted", "parted"] : ["whole", "whole", "whole"],
        );
        expect(built.shapes("slack").find((shape) => shape.cable === cable).curve.sag).toBe(0.03);
      }
    }
  });

  test("a failing pin is drawn and listed, and one whose fixing is gone is listed", () => {
    expect(cableIds(builtOf(facingWalls(40, 15, pin())))).toHaveLength(1);
    expect(messagesOf(facingWalls(40, 15, pin()))).toEqual([expect.stringMatching(/^warning: .*40\.0 m apart/)]);
    expect(messagesOf(facingWalls(10, 15, pin({ to: "b/wall/hok" })))).toEqual([
      expect.stringMatching(/no fixing "b\/wall\/hok"; did you mean "b\/wall\/hook"/),
    ]);
  });

  test("a vertical pin is finite in every state, and one with no length is a named problem", () => {
    const mast = (x, y) => {
      const fixings = [
        { id: "low", kind: "service", at: [0.5, 0, 0.5], offset: [5, 4, 0] },
        { id: "high", kind: "service", at: [0.5, 0, 0.5], offset: [5 + x, y, 0] },
      ];
      const cables = [{ id: "pin", from: "m/p/low", to: "m/p/high", fate: "break" }];
      return project([recipe("mast", [{ id: "p", at: [-5, 0, 0], size: [1, 1, 1], fixings }])], {
        buildings: [{ id: "m", recipe: "mast", at: [0, 0, 0] }],
        cables,
      });
    };
    for (const whole of [mast(0, 10), mast(0.001, 10), mast(0, 4)]) {
      for (const state of ["taut", "broken", "fallen"]) {
        const { positions, normals } = builtOf(whole).mesh(state);
        expect([...positions, ...normals].every(Number.isFinite)).toBe(true);
      }
    }
    expect(builtOf(mast(0, 10)).mesh("taut").indices.length).toBeGreaterThan(0);
    expect(messagesOf(mast(0, 4))).toEqual(["error: this pinned cable has both ends at one point"]);
  });
});
