import { join } from "node:path";
import { glowingCable } from "../shared/testing/glowing.ts";
import { differingPixels, expect, test, writeProject } from "./support/editor.ts";
import { framesWhileIdle } from "./support/webGlMeter.ts";

const colorAt = ({ data, width, height }, across, down) => {
  const first = 4 * (Math.floor(down * height) * width + Math.floor(across * width));
  return [...data.subarray(first, first + 3)];
};

test("shadows sway with their cable, and at night it blooms and lights the ground", async ({ launch, scratch }) => {
  const project = writeProject(join(scratch, "project"), glowingCable({ shadows: true }));
  const editor = await launch(project, { size: [1000, 600] });
  await editor.press("H");
  await editor.page
    .getByRole("toolbar", { name: "Play clock" })
    .evaluate(({ style }) => style.setProperty("opacity", "0"));
  const pictureAt = async (time) => {
    await editor.probe((probe, seconds) => probe.seek(seconds), time);
    return editor.picture();
  };

  // The cable is above the camera, so only its shadow is in view.
  await editor.lookFrom([14, 2.5, 1], [14, 0, -2.2]);
  const first = await pictureAt(0);
  expect(differingPixels(first, await pictureAt(1.3))).toBeGreaterThan(1000);
  expect(differingPixels(first, await pictureAt(0))).toBe(0);
  await expect.poll(() => framesWhileIdle(editor)).toBe(0);

  // A cut cable is drawn as a game's live cables are. At first it falls out of view, and only its shadow moves.
  await editor.lookFrom([10, 3, 12], [10, 3, 0]);
  await editor.press("Shift+X");
  await editor.clickAt(
    await editor.probe((probe) =>
      probe
        .built()
        .shapes("taut")[0]
        .pieces[0].points.find(([x]) => x > 9),
    ),
  );
  await expect(editor.page.getByText("1 cable cut")).toBeVisible();
  await editor.page.mouse.move(0, 0);
  await editor.lookFrom([14, 2.5, 1], [14, 0, -2.2]);
  expect.soft(differingPixels(await pictureAt(0), await pictureAt(0.3))).toBeGreaterThan(1000);
  await editor.button("Mend cut cables").click();

  await editor.press("N");
  const [red, green] = colorAt(await editor.picture(), 0.5, 0.7);
  expect(red - green, "the ground is green, but for the cable's light").toBeGreaterThan(20);
  await expect.poll(() => framesWhileIdle(editor)).toBe(0);

  await editor.lookFrom([10, 1, 6], [10, 3.4, 0]);
  const night = await editor.picture();
  const column = Array.from({ length: night.height }, (_, row) => colorAt(night, 0.5, row / night.height)[0]);
  const top = column.findIndex((value) => value > 245);
  expect(top).toBeGreaterThan(80);
  expect(column[top - 8] - column[top - 80], "the sky beside it is brighter").toBeGreaterThan(15);
});
