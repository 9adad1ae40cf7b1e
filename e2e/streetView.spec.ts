import { copySample, expect, readJson, test } from "./support/editor.ts";

/** The mean of red, green and blue over some rows of a picture, given as shares of its height. */
function brightness({ data, width, height }, from, to) {
  const rows = data.subarray(Math.round(from * height) * width * 4, Math.round(to * height) * width * 4);
  return rows.reduce((sum, value, i) => (i % 4 === 3 ? sum : sum + value), 0) / (rows.length * 0.75);
}

test("a designer walks the street by day and night, keeps to a budget, and flies", async ({ launch, scratch }) => {
  const folder = copySample("old-town", `${scratch}/project`);
  const editor = await launch(folder);
  const { page } = editor;
  const pose = () => editor.probe((probe) => probe.cameraPose());
  const eye = async () => (await pose()).eye;
  const fieldOfView = () => editor.probe((probe) => probe.fieldOfView());
  const holdUntil = async (key, reached) => {
    await page.keyboard.down(key);
    await expect.poll(async () => reached(await eye())).toBe(true);
    await page.keyboard.up(key);
  };
  const overview = await eye();

  await test.step("the walk starts on the street, at eye height", async () => {
    await editor.press("Shift+W");
    const start = await eye();
    expect(start[1]).toBeCloseTo(1.7);
    expect(Math.abs(start[2])).toBeLessThan(4);
    expect(await fieldOfView()).toBe(75);
    await holdUntil("w", ([x]) => x > start[0] + 2);
    expect((await eye())[1]).toBeCloseTo(1.7);
    expect(await editor.probe((probe) => probe.view().tool)).toBe("select");
  });

  await test.step("night darkens the sky and lights the windows, and then no frame is drawn", async () => {
    const day = await editor.picture();
    await editor.press("N");
    const night = await editor.picture();
    expect(brightness(night, 0, 0.3)).toBeLessThan(brightness(day, 0, 0.3) * 0.6);
    const lit = night.data.filter((red, i) => i % 4 === 0 && red > 180 && red > day.data[i] + 60);
    expect(lit.length).toBeGreaterThan(300);
    await editor.press("N");
    await editor.settle();
    const frame = () => editor.probe((probe) => probe.rendererInfo().render.frame);
    const drawn = await frame();
    await editor.settle();
    expect(await frame()).toBe(drawn);
  });

  await test.step("a drag turns the head, and selects nothing", async () => {
    const before = await pose();
    await page.mouse.move(560, 400);
    await page.mouse.down();
    await page.mouse.move(700, 400, { steps: 2 });
    await page.mouse.up();
    const after = await pose();
    expect(after.eye[0]).toBeCloseTo(before.eye[0]);
    expect(after.target[2]).toBeGreaterThan(before.target[2] + 3);
    expect(await editor.probe((probe) => probe.view().selection)).toEqual([]);
  });

  await test.step("a wall stops the walker, who slides along it", async () => {
    const wall = await editor.probe(
      (probe) => probe.built().layout.boxes.items.find(({ id }) => id === "house-02/walls").maxZ,
    );
    await editor.lookFrom([-17, 1.7, wall + 0.6], [-15, 1.7, wall - 10]);
    await holdUntil("w", ([x]) => x > -16.4);
    expect((await eye())[2]).toBeGreaterThan(wall + 0.3);
  });

  await test.step("the budget follows the state, and its limits are saved with the project", async () => {
    const cables = (await editor.cableIds()).length;
    await expect(page.getByLabel("Cables used")).toHaveText(`${cables} / 500`);
    await expect(page.getByLabel("Stringing, ms used")).toHaveText(/\d+ \/ 100/);
    await expect(page.getByLabel("Lights used")).toHaveText("0 / 2");
    await editor.press("3");
    await expect(page.getByLabel("Lights used")).toHaveText("2 / 2");
    await editor.button("Set limits").click();
    await editor.type("Cables", 50);
    await editor.button("Done").click();
    await expect(page.getByLabel("Cables used")).toHaveText(`Over: ${cables} / 50`);
    await editor.save();
    expect(readJson(folder, "spanwright.json").budget).toEqual({ cables: 50 });
  });

  await test.step("Esc returns to the view from before", async () => {
    await editor.press("Escape");
    expect(await eye()).toEqual(overview.map((value) => expect.closeTo(value)));
    expect(await fieldOfView()).toBe(45);
    await expect(page.getByLabel("Cables used")).toBeHidden();
  });

  await test.step("a flight rises, and the camera stays where it ends", async () => {
    await editor.press("Shift+F");
    await holdUntil("e", ([, y]) => y > overview[1] + 3);
    const landed = await eye();
    await editor.press("Escape");
    await expect(page.getByRole("region", { name: "Flying" })).toBeHidden();
    expect(await eye()).toEqual(landed);
  });
});
