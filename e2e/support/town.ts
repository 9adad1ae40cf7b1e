import { expect } from "@playwright/test";
import { referenceStreet } from "../../shared/testing/referenceStreet.ts";

/** Copies of the reference street, with a second style to change to. */
export function town(blocks) {
  const project = referenceStreet(blocks);
  project.styles.push({ ...project.styles[0], id: "stout", radius: 0.03, sides: 4 });
  return project;
}

/** Looks closely at a house of the second row of streets, which has neighbours on every side. Gives a point of its roof. */
export async function lookAtInnerHouse(editor, blocks) {
  const id = `house-${Math.ceil(Math.sqrt(blocks)) + 1}-2`;
  const [x, , z] = await editor.probe(
    (probe, wanted) => probe.built().cell.buildings.find((b) => b.id === wanted).at,
    id,
  );
  const roof = [x - 1.5, 13.5, z + 2];
  await editor.lookFrom([x - 8, 40, z + 22], roof);
  return { id, roof };
}

export const EDITS_IN_A_ROUND = 25;

/** Edits of every common kind, by mouse and keys. They differ from round to round, and leave the town as it was. */
export async function editForARound(editor, blocks, round) {
  // Each time, since the camera follows a copy that lands out of view.
  const { id, roof } = await lookAtInnerHouse(editor, blocks);
  const press = (keys) => () => editor.press(keys);
  const chooseStyle = (style) => () =>
    editor.page.getByRole("combobox", { name: "Style", exact: true }).selectOption(style);
  const setMess = (mess) => async () => {
    await editor.type("Mess", mess);
    await editor.page.evaluate(() => document.activeElement.blur());
  };
  const buildings = () => editor.probe((probe) => probe.built().cell.buildings.length);
  const [count, before] = [await buildings(), await editor.cell()];
  const edits = [
    async () => {
      await editor.drag(roof, [roof[0] + 1 + (round % 5), roof[1], roof[2] - 1 - (round % 7) / 2]);
      expect(await editor.probe((probe) => probe.view().selection)).toEqual([{ kind: "building", id }]);
    },
    ...["ArrowLeft", "ArrowUp", "Q", "ArrowRight"].map(press),
    ...Array(5).fill(press("Mod+Z")),
    ...["ArrowDown", "ArrowUp"].map(press),
    async () => {
      await editor.press("Mod+D");
      expect(await buildings()).toBe(count + 1);
    },
    ...["ArrowLeft", "E", "Delete", "Mod+Z", "Mod+Shift+Z"].map(press),
    // React keeps the built cell before the last, so the rounds that the benchmark compares, 2 and 20, must match in it.
    setMess((50 + (round % 18)) / 100),
    ...["3", "4", "2"].map(press),
    chooseStyle("stout"),
    chooseStyle("plain"),
    setMess(1),
  ];
  expect(edits).toHaveLength(EDITS_IN_A_ROUND);
  for (const edit of edits) {
    await edit();
    await editor.settle();
  }
  expect(await editor.cell()).toEqual(before);
}
