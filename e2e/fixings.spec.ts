import { distance, dot, normalize, subtract } from "../shared/geometry/vector.ts";
import { holding, near, oneStep, pairIn, selectedIds, undoLabels } from "./support/arranging.ts";
import { expect, test } from "./support/editor.ts";

/** The bakery's street wall is at z = -6. The inn is the same house, turned to face it. */
const onBakery = (x, y) => [x, y, -6];

test("fixings are placed, dragged and deleted on one building or its recipe, and cables follow", async ({
  launch,
  scratch,
}) => {
  const editor = await launch(pairIn(scratch));
  const fixings = () =>
    editor.probe((probe) => Object.fromEntries(probe.built().layout.fixings.map(({ id, at }) => [id, at])));
  const cableEndsOn = (fixing) =>
    editor.probe(
      (probe, id) =>
        probe
          .built()
          .stringing.cables.flatMap(({ from, to }) => [from, to])
          .filter((end) => end.id === id)
          .map(({ at }) => at),
      fixing,
    );
  const recipe = () => editor.probe((probe) => probe.project().recipes[0]);
  const scope = (name) => editor.page.getByRole("radio", { name }).first().click();
  const place = async (point) => {
    await oneStep(editor, "Place fixing", () => editor.clickAt(point));
    await editor.press("V");
    return (await selectedIds(editor))[0];
  };
  const [original, firstRecipe, firstCables] = [await fixings(), await recipe(), await editor.cableIds()];
  await editor.lookFrom([0, 6, 5.5], [0, 6, -6]);

  await test.step("a recipe's fixing is dragged on one building, and Esc cancels a drag", async () => {
    const id = "bakery/walls/eave#2";
    await editor.drag(original[id], onBakery(2, 6.5), { release: false });
    await expect.poll(async () => (await cableEndsOn(id))[0]).toEqual(near(onBakery(2, 6.5)));
    await editor.press("Escape");
    await editor.page.mouse.up();
    expect([await fixings(), await undoLabels(editor)]).toEqual([original, []]);

    await oneStep(editor, "Move fixing", () => editor.drag(original[id], onBakery(2, 6.5)));
    expect(await fixings()).toEqual({ ...original, [id]: near(onBakery(2, 6.5)) });
    expect(await recipe()).toEqual(firstRecipe);
    await editor.press("Mod+Z");
  });

  await test.step("deleting it takes its cables, and leaves the other building's", async () => {
    const id = "bakery/walls/eave#2";
    await editor.clickAt(original[id]);
    await oneStep(editor, "Delete fixing", () => editor.press("Delete"));
    expect(Object.keys(await fixings())).toEqual(Object.keys(original).filter((other) => other !== id));
    expect(await cableEndsOn(id)).toEqual([]);
    await editor.press("Mod+Z");
    expect(await editor.cableIds()).toEqual(firstCables);
  });

  await test.step("one of a building's own comes and goes without touching the recipe", async () => {
    await editor.press("P");
    const id = await place(onBakery(-2, 7));
    expect(await fixings()).toEqual({ ...original, [id]: near(onBakery(-2, 7)) });
    expect(await recipe()).toEqual(firstRecipe);
    await oneStep(editor, "Delete fixing", () => editor.press("Backspace"));
    expect(await fixings()).toEqual(original);
  });

  await test.step("one on the recipe is on both buildings", async () => {
    await editor.press("P");
    await scope("Its recipe");
    const id = await place(onBakery(-2, 7));
    const twin = id.replace("bakery", "inn");
    expect((await fixings())[twin]).toEqual(near([2, 7, 6]));
    await oneStep(editor, "Move fixing", async () => editor.drag((await fixings())[id], onBakery(-1, 6)));
    expect(await fixings()).toEqual({ ...original, [id]: near(onBakery(-1, 6)), [twin]: near([1, 6, 6]) });
    await oneStep(editor, "Delete fixing", () => editor.press("Delete"));
    expect([await fixings(), await recipe()]).toEqual([original, firstRecipe]);
  });
});

test("the mouse orbits, pans and zooms, and edits nothing", async ({ launch, scratch }) => {
  const editor = await launch(pairIn(scratch));
  const { mouse } = editor.page;
  const START = { eye: [30, 20, 0], target: [0, 4, 0] };
  const after = async (move) => {
    await editor.lookFrom(START.eye, START.target);
    await editor.moveTo([4, 4, -10]);
    await move();
    await editor.settle();
    const { eye, target } = await editor.probe((probe) => probe.cameraPose());
    const heading = (pose) => normalize(subtract(pose.target, pose.eye));
    return {
      turned: distance(heading({ eye, target }), heading(START)) > 0.05,
      shifted: distance(target, START.target) > 1,
      // Along the line of sight, and without turning.
      nearer:
        dot(subtract(eye, START.eye), heading(START)) > 1 && dot(heading({ eye, target }), heading(START)) > 0.9999,
    };
  };
  const dragWith = (button) => async () => {
    await mouse.down({ button });
    await mouse.move(600, 250, { steps: 3 });
    await mouse.up({ button });
  };
  // It swings round what is under the pointer, and so the target moves too.
  const orbit = { turned: true, shifted: true, nearer: false };
  const pan = { turned: false, shifted: true, nearer: false };
  // With a tool that a stray press would show up in.
  await editor.press("P");

  expect(await after(dragWith("right"))).toEqual(orbit);
  expect(await after(() => holding(editor, "Alt", dragWith("left")))).toEqual(orbit);
  expect(await after(dragWith("middle"))).toEqual(pan);
  expect(await after(() => holding(editor, "Shift", dragWith("right")))).toEqual(pan);
  const twoFingers = async () => {
    await mouse.wheel(120, 30);
    await editor.page.waitForFunction((z) => Math.abs(window.probe.cameraPose().eye[2] - z) > 0.1, START.eye[2]);
  };
  const zoom = async () => {
    await mouse.wheel(0, -400);
    await editor.page.waitForFunction((x) => window.probe.cameraPose().eye[0] < x - 0.1, START.eye[0]);
  };
  expect(await after(zoom)).toMatchObject({ turned: false, nearer: true });
  expect(await after(twoFingers)).toEqual(orbit);
  expect([await undoLabels(editor), await selectedIds(editor)]).toEqual([[], []]);
});
